/** A page's characters, with line ends normalised as the HTML Standard has it (§13.2.3.5). */
export class Source {
  readonly text: string;
  readonly hasNul: boolean;

  /** Ruling out a character in the text's `bytes` is faster than in the text, where every other byte is zero. */
  constructor(written: string, bytes?: Buffer) {
    const has = (control: string): boolean =>
      (bytes?.includes(control.charCodeAt(0)) ?? true) && written.includes(control);
    this.text = has("\r") ? written.replace(/\r\n?/g, "\n") : written;
    this.hasNul = has("\0");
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
