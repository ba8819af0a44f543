import { wobble } from "./rules.ts";

export default { notice: () => wobble({ flaw: "remarks" }, "remarks"), lines: { en: {} } };
