import { printSchema } from "graphql";
import { schema } from "../src/graphql/index.ts";

console.log(printSchema(schema));
