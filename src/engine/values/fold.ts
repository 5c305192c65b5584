/** The zero of each script whose digits are met on the web; its other nine digits follow it. */
const ZEROS = [
  0x660, 0x6f0, 0x966, 0x9e6, 0xa66, 0xae6, 0xb66, 0xbe6, 0xc66, 0xce6, 0xd66, 0xe50, 0xed0, 0xf20, 0x1040, 0x17e0,
];
const DIGITS = ZEROS.map((zero) => `${String.fromCharCode(zero)}-${String.fromCharCode(zero + 9)}`).join("");
const SPACES = "\t\u00a0\u061c\u2000-\u200b\u200d-\u200f\u202a-\u202f\u2066-\u2069\u3000\ufeff";
const VARIANT = new RegExp(`[${DIGITS}${SPACES}\uff01-\uff5e٫٬،’‘´ʼ\u2010-\u2015−〜￥￦￡]`, "g");

const PUNCTUATION: Record<string, string> = {
  "٫": ".",
  "٬": ",",
  "،": ",",
  "’": "'",
  "‘": "'",
  "´": "'",
  ʼ: "'",
  "−": "-",
  "〜": "~",
  "￥": "¥",
  "￦": "₩",
  "￡": "£",
};

function plainForm(character: string): string {
  const code = character.charCodeAt(0);
  if (code >= 0xff01 && code <= 0xff5e) return String.fromCharCode(code - 0xfee0);
  if (code >= 0x2010 && code <= 0x2015) return "-";
  const zero = ZEROS.find((first) => code >= first && code <= first + 9);
  return zero === undefined ? (PUNCTUATION[character] ?? " ") : String(code - zero);
}

/**
 * Rewrites other scripts' digits, full-width forms, dashes, special spaces and direction marks in ASCII.
 * One character gives one character, so positions in the result hold for the original.
 */
export function fold(text: string): string {
  return text.replace(VARIANT, plainForm);
}

/** Writes "2½" as "2 1/2". */
export function spellFractions(line: string): string {
  return line
    .replace(/(?<=\d)(?=[¼-¾⅐-⅞])/g, " ")
    .replace(/[¼-¾⅐-⅞]/g, (fraction) => fraction.normalize("NFKD"))
    .replaceAll("⁄", "/");
}

/** The folded text on one line, with single spaces. */
export function foldLine(text: string): string {
  return fold(text).replace(/\s+/g, " ").trim();
}
