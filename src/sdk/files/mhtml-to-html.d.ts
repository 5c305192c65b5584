// The package has types, but its "exports" do not lead to them.
declare module "mhtml-to-html" {
  export function parse(data: Uint8Array): {
    headers: Record<string, string>;
    /** By their Content-Location. */
    resources: Record<string, { data: string }>;
    /** The main document's key in `resources`. */
    index: string;
  };
}
