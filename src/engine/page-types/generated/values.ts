// Written by npm run generate.
export type Availability = "InStock" | "OutOfStock" | "PreOrder" | "BackOrder" | "Discontinued" | "LimitedAvailability" | "SoldOut" | "InStoreOnly" | "OnlineOnly" | "PreSale" | "MadeToOrder" | "Reserved";

/** The `values` of each page type. */
export type PageValues = {
  PRODUCT: {
    /** The product's name. */
    title: string | null;
    /** What a buyer pays now: not a struck-through price, an instalment or another product's price. */
    price: number | null;
    /** The currency of the price. */
    currency: string | null;
    /** The brand or maker. */
    brand: string | null;
    /** The mean rating, from 0 to 5. */
    rating: number | null;
    /** How many reviews or ratings it has. */
    review_count: number | null;
    /** Whether it can be bought. Null when the page does not say. */
    availability: Availability | null;
    /** The seller's description. */
    description: string | null;
    /** Pictures of the product, the main one first. */
    images: string[] | null;
    /** The seller's code for the chosen variant, or else for the product. */
    sku: string | null;
    /** The price before a discount. */
    regular_price: number | null;
    /** The top of a range of prices. */
    price_max: number | null;
    /** The barcode number: EAN, UPC or ISBN-13. */
    gtin: string | null;
    /** The maker's part number. */
    mpn: string | null;
    /** Who makes the offer. */
    seller: string | null;
    /** The price of a measure, such as a kilogram, that the page gives. */
    unit_price: number | null;
    /** The measure of the unit price, such as kg or 100 ml. */
    price_unit: string | null;
    /** The sizes, colours or other versions on offer, where there are several. */
    variants: {
      /** The variant's name. */
      title: string | null;
      /** What sets it apart from the other variants. */
      options: {
        /** What is chosen, such as Size, where the page says. */
        name: string | null;
        /** The choice, such as XL. */
        value: string | null;
      }[] | null;
      /** The seller's code for the chosen variant, or else for the product. */
      sku: string | null;
      /** The barcode number: EAN, UPC or ISBN-13. */
      gtin: string | null;
      /** What a buyer pays now: not a struck-through price, an instalment or another product's price. */
      price: number | null;
      /** The price before a discount. */
      regular_price: number | null;
      /** The currency of the price. */
      currency: string | null;
      /** Whether it can be bought. Null when the page does not say. */
      availability: Availability | null;
      /** Its own picture. */
      image: string | null;
      /** The page that shows this variant. */
      url: string | null;
    }[] | null;
    /** The facts that the page lists about the product, in its own words. */
    specifications: {
      /** What it is about, such as Weight. */
      name: string | null;
      /** The fact, such as 320 g. */
      value: string | null;
    }[] | null;
    /** The trail from the site's top to this page. */
    breadcrumbs: {
      /** Its place in the trail, from 1. */
      position: number | null;
      /** Its text. */
      name: string | null;
      /** Where it leads. */
      url: string | null;
    }[] | null;
  };
  PRODUCT_LIST: {
    /** The product's name. */
    title: (string | null)[] | null;
    /** What a buyer pays now: not a struck-through price, an instalment or another product's price. */
    price: (number | null)[] | null;
    /** The currency of the price. */
    currency: (string | null)[] | null;
    /** The brand or maker. */
    brand: (string | null)[] | null;
    /** The mean rating, from 0 to 5. */
    rating: (number | null)[] | null;
    /** How many reviews or ratings it has. */
    review_count: (number | null)[] | null;
    /** Whether it can be bought. Null when the page does not say. */
    availability: (Availability | null)[] | null;
    /** The seller's description. */
    description: (string | null)[] | null;
    /** Its main picture. */
    images: (string | null)[] | null;
    /** The seller's code for the chosen variant, or else for the product. */
    sku: (string | null)[] | null;
    /** Its own page. */
    url: (string | null)[] | null;
    /** The next page of the list. */
    next_page_url: string | null;
  };
  SERP: {
    /** The result's title. */
    results: (string | null)[] | null;
    /** Where it leads. */
    result_urls: (string | null)[] | null;
    /** Its snippet. */
    result_descriptions: (string | null)[] | null;
    /** How many results the engine says it found. */
    total_results: number | null;
    /** The other searches that the page suggests. */
    related_searches: string[] | null;
  };
  ARTICLE: {
    /** The headline. */
    title: string | null;
    /** Who wrote it. Several authors are joined by ", ". */
    author: string | null;
    /** When it was first published. */
    publish_date: string | null;
    /** The body as plain text, without the page around it. */
    content: string | null;
    /** The article's pictures, the main one first. */
    images: string[] | null;
    /** Its tags or keywords. */
    tags: string[] | null;
    /** The body as Markdown. */
    markdown: string | null;
    /** When it was last changed. */
    modified_date: string | null;
    /** Its language, such as en-GB. */
    language: string | null;
    /** The address that the site prefers for it. */
    canonical_url: string | null;
    /** Whether the whole text is for subscribers only. */
    paywalled: boolean | null;
    /** The trail from the site's top to this page. */
    breadcrumbs: {
      /** Its place in the trail, from 1. */
      position: number | null;
      /** Its text. */
      name: string | null;
      /** Where it leads. */
      url: string | null;
    }[] | null;
  };
  JOB_POSTING: {
    /** The job's title. */
    title: string | null;
    /** Who is hiring. */
    company: string | null;
    /** Where the work is. Several places are joined by "; ". */
    location: string | null;
    /** The pay, as text. */
    salary: string | null;
    /** The text of the advertisement. */
    description: string | null;
    /** The kind of employment, as the page names it. */
    job_type: string | null;
    /** The least pay for one period. */
    salary_min: number | null;
    /** The most pay for one period. */
    salary_max: number | null;
    /** The currency of the pay. */
    salary_currency: string | null;
    /** The time that the pay is for. */
    salary_period: string | null;
    /** When it was first published. */
    publish_date: string | null;
    /** When applications close. */
    valid_through: string | null;
    /** Whether the work can be done from anywhere. */
    remote: boolean | null;
    /** Whether the page says that it takes no more applications. */
    closed: boolean | null;
  };
  BESTSELLER: {
    /** Its rank. */
    product_ranks: (number | null)[] | null;
    /** Its name. */
    product_titles: (string | null)[] | null;
    /** Its brand or maker. */
    product_brands: (string | null)[] | null;
    /** What a buyer pays now. */
    product_prices: (number | null)[] | null;
    /** The currency of the price. */
    product_currencies: (string | null)[] | null;
    /** Its own page. */
    product_urls: (string | null)[] | null;
    /** The ranked category, from the top down. */
    category_breadcrumb: string[] | null;
  };
  RECIPE: {
    /** The name of the dish. */
    title: string | null;
    /** Who wrote it. Several authors are joined by ", ". */
    author: string | null;
    /** Each with its quantity. */
    ingredients: string[] | null;
    /** The steps, in order. */
    instructions: string[] | null;
    /** How long it takes in all. */
    total_minutes: number | null;
    /** How much it makes, as the page says it. */
    yield: string | null;
    /** The mean rating, from 0 to 5. */
    rating: number | null;
    /** Pictures of the dish. */
    images: string[] | null;
  };
  EVENT: {
    /** The event's name. */
    title: string | null;
    /** When it starts. */
    start_date: string | null;
    /** When it ends. */
    end_date: string | null;
    /** The venue and its address, or its URL if online. */
    location: string | null;
    /** The cheapest ticket; 0 if free. */
    price: number | null;
    /** The currency of the price. */
    currency: string | null;
    /** The organizer's description. */
    description: string | null;
  };
  LOCAL_BUSINESS: {
    /** The name of the business. */
    title: string | null;
    /** Its postal address. */
    address: string | null;
    /** Its telephone number. */
    telephone: string | null;
    /** When it is open. */
    opening_hours: string[] | null;
    /** Degrees north. */
    latitude: number | null;
    /** Degrees east. */
    longitude: number | null;
    /** The mean rating, from 0 to 5. */
    rating: number | null;
  };
  LINK_LIST: {
    /** Where it leads. */
    url: (string | null)[] | null;
    /** Its headline. */
    title: (string | null)[] | null;
    /** When it was first published. */
    publish_date: (string | null)[] | null;
    /** The next page of the list. */
    next_page_url: string | null;
  };
  DOCUMENT: {
    /** Its main heading, or else its name in a browser's tab. */
    title: string | null;
    /** All its sections as plain text, without the menus around them. */
    content: string | null;
    /** The content as Markdown, under its main heading. */
    markdown: string | null;
    /** The web links in the content, in its order and without repeats. */
    links: {
      /** Its words, or those that describe its picture. */
      text: string | null;
      /** Where it leads. */
      url: string | null;
    }[] | null;
    /** The tables of data in the content. */
    tables: {
      /** Its caption. */
      caption: string | null;
      /** Its columns' headings, in order. A column without one is named by its number. */
      columns: string[] | null;
      /** One object for each row, with the text of its cells under their columns' names. */
      rows: Record<string, string | null>[] | null;
    }[] | null;
  };
};
