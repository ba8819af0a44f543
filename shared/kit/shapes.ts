/** As much of `zod/mini` as it takes to say what an action looks like. */
export { boolean, enum, int, literal, number, string } from "zod/mini";
export {
  array,
  discriminatedUnion,
  nullable,
  optional,
  strictObject,
  tuple,
  union,
} from "zod/mini";
export { length, maximum, maxLength, minimum, minLength, object, type infer } from "zod/mini";
