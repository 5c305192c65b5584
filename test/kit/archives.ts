/** As Chromium saves a page: quoted-printable bytes with no charset in the part's header, then a frame. */
export function mhtmlOf(url, body) {
  const quoted = (bytes) =>
    [...Buffer.from(bytes)]
      .map((byte) =>
        byte < 32 || byte > 126 || byte === 61
          ? `=${byte.toString(16).padStart(2, "0")}`.toUpperCase()
          : String.fromCharCode(byte),
      )
      .map((text, at) => (at % 23 === 22 ? `${text}=\r\n` : text))
      .join("");
  const part = (location, content) =>
    `------Part--\r\nContent-Type: text/html\r\nContent-Transfer-Encoding: quoted-printable\r\nContent-Location: ${location}\r\n\r\n${quoted(content)}\r\n`;
  return Buffer.from(
    `From: <Saved by Blink>\r\nSnapshot-Content-Location: ${url}\r\nSubject: A page\r\nMIME-Version: 1.0\r\n` +
      `Content-Type: multipart/related;\r\n\ttype="text/html";\r\n\tboundary="----Part--"\r\n\r\n\r\n` +
      `${part(url, body)}${part("https://ads.example/", '<h1>Advert</h1><p class="price">EUR 1.00</p>')}------Part----\r\n`,
  );
}

export function warcRecord(type, url, block, more = "") {
  const head = `WARC/1.0\r\nWARC-Type: ${type}\r\nWARC-Target-URI: <${url}>\r\n${more}Content-Length: ${Buffer.byteLength(block)}\r\n\r\n`;
  return Buffer.concat([Buffer.from(head), Buffer.from(block), Buffer.from("\r\n\r\n")]);
}

export function warcResponse(url, body, { status = 200, headers = "Content-Type: text/html\r\n", more = "" } = {}) {
  const block = Buffer.concat([Buffer.from(`HTTP/1.1 ${status} X\r\n${headers}\r\n`), Buffer.from(body)]);
  return warcRecord("response", url, block, more);
}
