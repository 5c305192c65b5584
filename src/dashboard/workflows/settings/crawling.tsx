import type { ReactNode } from "react";
import { CrawlFields, useCrawlReader } from "../../crawls/crawl-fields.tsx";
import { Facts } from "../../parts/screen.tsx";
import { WebLink } from "../../parts/value.tsx";
import { sentence } from "../../parts/words.ts";
import { type EditorProps, Section, SettingForm, type SettingProps } from "./section.tsx";

export function Crawling({ workflow }: SettingProps): ReactNode {
  if (!workflow.crawl) return null;
  const { url, pageTypes, mapOnly, maxPages, maxDepth, include, exclude } = workflow.crawl;
  return (
    <Section title="Crawling" workflow={workflow} editor={Editor}>
      <Facts
        facts={{
          "Starts at": <WebLink url={url} />,
          Extracts: mapOnly ? "Nothing; it lists URLs" : (pageTypes?.map(sentence).join(", ") ?? "Every page"),
          "Most pages": maxPages.toLocaleString(),
          "Most links from the start": maxDepth,
          "Only URLs that match": include.join(", ") || null,
          "Never URLs that match": exclude.join(", ") || null,
        }}
      />
    </Section>
  );
}

function Editor(props: EditorProps): ReactNode {
  const crawlIn = useCrawlReader();
  const { crawl } = props.workflow;
  return (
    <SettingForm {...props} changesIn={(text) => ({ crawl: { ...crawlIn(text), mapOnly: crawl?.mapOnly ?? false } })}>
      <CrawlFields of={crawl ?? {}} />
    </SettingForm>
  );
}
