import "./ui/base.css";
import { render } from "solid-js/web";
import { connect } from "./api/connection.ts";
import { App } from "./shell/app.tsx";

void connect();
render(App, document.getElementById("root") as HTMLElement);
