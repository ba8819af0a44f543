declare module "virtual:core-js";
declare module "form-request-submit-polyfill";
