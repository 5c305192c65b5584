/** A page's characters, with line ends normalised as the HTML Standard has it (§13.2.3.5). */
export class Source {
  readonly text: string;
  readonly hasNul: boolean;

  constructor(written: string, mayHaveNul: boolean) {
    this.text = written.includes("\r") ? written.replace(/\r\n?/g, "\n") : written;
    this.hasNul = mayHaveNul && written.includes("\0");
  }

  /** The offset of the needle, or of the source's end. */
  find(needle: string, from: number): number {
    const at = this.text.indexOf(needle, from);
    return at < 0 ? this.text.length : at;
  }

  /** With each NUL replaced, as it is everywhere but in ordinary text. */
  slice(start: number, end: number): string {
    const text = this.text.slice(start, end);
    return this.hasNul ? text.replaceAll("\0", "\ufffd") : text;
  }
}
