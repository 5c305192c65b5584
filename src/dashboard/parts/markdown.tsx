import type { ReactNode } from "react";
import ReactMarkdown, { type Components } from "react-markdown";
import rehypeRaw from "rehype-raw";
import rehypeSanitize from "rehype-sanitize";
import remarkGfm from "remark-gfm";
import { WebLink } from "./value.tsx";

/** A picture is a link, so that the browser asks the site for nothing. Headings stand below their panel's. */
const COMPONENTS: Components = {
  a: ({ href = "", children }) => <WebLink url={href}>{children}</WebLink>,
  img: ({ src = "", alt }) => <WebLink url={src}>{alt ? `Picture: ${alt}` : "Picture"}</WebLink>,
  source: () => null,
  input: ({ checked }) => (checked ? "☑" : "☐"),
  h1: "h3",
  h2: "h4",
  h3: "h5",
  h4: "h6",
  h5: "h6",
};

/** A Markdown file comes as its site wrote it, so only the tags and attributes that GitHub allows are kept. */
export function Markdown({ of }: { of: string }): ReactNode {
  return (
    <ReactMarkdown remarkPlugins={[remarkGfm]} rehypePlugins={[rehypeRaw, rehypeSanitize]} components={COMPONENTS}>
      {of}
    </ReactMarkdown>
  );
}
