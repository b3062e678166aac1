// Writes the types of the server's JSON from its OpenAPI document.
import { readFileSync, writeFileSync } from "node:fs";
import { compile } from "json-schema-to-typescript";

const document = JSON.parse(readFileSync("../server/src/main/resources/dev/mancala/server/openapi.json", "utf8"));
const named = Object.entries(document.components.schemas).map(([title, schema]) =>
  Object.assign(schema, { title, ...schema }),
);
const ofRoutes = Object.values(document.paths)
  .flatMap(Object.values)
  .flatMap(({ requestBody, responses = {} }) => [requestBody, ...Object.values(responses)])
  .flatMap((message) => message?.content?.["application/json"]?.schema ?? []);

const schema = { anyOf: [...named, ...ofRoutes], components: document.components };
writeFileSync("src/server/schema.ts", await compile(schema, "Message", { additionalProperties: false }));
