import { dashTo } from "./track.ts";

export default dashTo(30);
