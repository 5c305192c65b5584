/** FNV-1a of a text that comes in pieces. */
export class Digest {
  private hash = 0x811c9dc5 | 0;

  addUnit(code: number): void {
    this.hash = Math.imul(this.hash ^ code, 0x01000193);
  }

  add(text: string): this {
    for (let at = 0; at < text.length; at++) this.addUnit(text.charCodeAt(at));
    return this;
  }

  /** From 0 to 2^31. A last round of mixing makes the smallest digests a fair sample. */
  get value(): number {
    return Math.imul(this.hash ^ (this.hash >>> 15), 0x85ebca6b) >>> 1;
  }
}

export function digestOf(text: string): number {
  return new Digest().add(text).value;
}
