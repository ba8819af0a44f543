export { en as text } from "../shared/text/en/index.ts";
