/** On one line, and with no control character through which a page could drive the terminal. */
export function printable(text: string): string {
  return text.replace(/[\p{Cc}\p{Bidi_Control}\s]+/gu, " ").trim();
}

export function warn(subject: string, message: string): void {
  console.error(printable(`selvage: ${subject}: ${message}`));
}

/** For an input that fails while the command goes on with the others. */
export function complain(subject: string, message: string): void {
  warn(subject, message);
  process.exitCode = 1;
}
