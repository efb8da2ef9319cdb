// Lays a DOT file out with WebAssembly Graphviz. Prints the layout, and any warning as an error.
import { readFileSync } from "node:fs";
import { instance } from "@viz-js/viz";

const result = (await instance()).render(readFileSync(process.argv[2], "utf8"), { format: "json" });
result.errors.forEach((error) => console.error(error.message));
console.log(result.output);
