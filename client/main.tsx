import "@fontsource-variable/fredoka/index.css";
import "./styles/font/font.css";
import "./styles/tokens.css";
import "./styles/base.css";
import "./styles/controls.css";
import { render } from "preact";
import { loadText } from "./text.ts";
import { App } from "./ui/app.tsx";
import { guardAgainstDoubleTaps } from "./ui/parts/double-tap.ts";
import { leaveKeysToInputMethods } from "./ui/parts/input-method.ts";

guardAgainstDoubleTaps();
leaveKeysToInputMethods();
void loadText().then(() => render(<App />, document.body));
