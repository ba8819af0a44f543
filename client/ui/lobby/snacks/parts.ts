export { Bill } from "./bill.tsx";
export { DateDialog, Plan } from "./plan.tsx";
export { Dishes } from "./dishes.tsx";
export { Rsvp } from "./rsvp.tsx";
export { Summary } from "./summary.tsx";
