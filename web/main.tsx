import "./ui/base.css";
import { render } from "solid-js/web";
import { connect } from "./api/connection.ts";
import { App } from "./shell/app.tsx";
import { guardDoubleClicks } from "./ui/double-clicks.ts";

void connect();
guardDoubleClicks();
render(App, document.getElementById("root") as HTMLElement);
