import { CreateOrganizationDocument, createClient } from "../../src/sdk/index.ts";
import { Customer } from "./customer.ts";
import { Life } from "./life.ts";
import type { Origin } from "./origin.ts";
import type { Site } from "./site.ts";
import { STEPS, type Step } from "./steps.ts";

export interface Plan {
  site: Site;
  steps: Step[];
  uploads: boolean;
}

/** Plays a life to its end on a running server, with two new organizations. */
export async function playLife(
  { url, operatorKey }: { url: string; operatorKey: string },
  origin: Pick<Origin, "domain" | "put">,
  { site, steps, uploads }: Plan,
): Promise<{ life: Life; customer: Customer }> {
  const about = { domain: origin.domain, pageType: site.pageType };
  const root = createClient({ url, key: operatorKey });
  const newCustomer = async (): Promise<Customer> => {
    const { createOrganization } = await root.request(CreateOrganizationDocument, { input: { name: "Customer" } });
    return new Customer(createClient({ url, key: createOrganization.secret as string }), about);
  };
  const [customer, neighbour] = [await newCustomer(), await newCustomer()];
  const life = new Life({ site, origin, uploads, customer, neighbour, operator: new Customer(root, about) });
  for (const step of steps) await life.take(step, STEPS[step]);
  await life.end();
  return { life, customer };
}
