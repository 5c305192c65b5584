"""Usage: spider.py URLS OUT. One Scrapy process with parsel and extruct (without RDFa), writing JSON Lines. Prints its seconds."""
import sys
import time

import extruct
import scrapy
from scrapy.crawler import CrawlerProcess


class Products(scrapy.Spider):
    name = "products"
    start_urls = open(sys.argv[1]).read().split()

    def start_requests(self):
        Products.started = time.monotonic()
        return super().start_requests()

    def parse(self, response):
        data = extruct.extract(response.text, response.url, syntaxes=["json-ld", "microdata", "opengraph"], errors="ignore")
        yield {"url": response.url, "title": response.css("h1::text").get(), "price": response.css(".price::text").get(), **data}


process = CrawlerProcess({"FEEDS": {sys.argv[2]: {"format": "jsonlines"}}, "LOG_LEVEL": "ERROR", "TELNETCONSOLE_ENABLED": False,
                          "HTTPPROXY_ENABLED": False, "CONCURRENT_REQUESTS": 64})
process.crawl(Products)
process.start()
print(time.monotonic() - Products.started)
