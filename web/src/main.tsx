import { render } from "preact";
import { App } from "./App.tsx";
import { prepareDevice } from "./hosts/choice.ts";
import "./theme.css";

render(<App />, document.body);
void prepareDevice();
