import "@fontsource-variable/fredoka/index.css";
import "./styles/tokens.css";
import "./styles/base.css";
import "./styles/controls.css";
import { render } from "preact";
import { App } from "./ui/app.tsx";

render(<App />, document.body);
