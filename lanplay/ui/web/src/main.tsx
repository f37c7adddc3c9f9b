import { render } from "preact";
import { App } from "./screens/App";
import { unpackLink } from "./session/moving";
import { openProfile } from "./session/profile";
import { Session } from "./session/session";
import "./styles/index.css";
import { guardFreshControls } from "./widgets/fresh-controls";

unpackLink();
const profile = openProfile();
const session = new Session(profile);
session.start();

// A phone stops a hidden page without closing its connections. A laptop's hidden tab plays on.
const isPhone = matchMedia("(pointer: coarse)").matches;
document.addEventListener("visibilitychange", () => {
  if (!document.hidden) session.wake();
  else if (isPhone) session.sleep();
});
addEventListener("pagehide", () => session.sleep());
addEventListener("pageshow", () => session.wake());
addEventListener("online", () => session.wake());
// Scanning the next table's link may change nothing but the code.
addEventListener("hashchange", () => location.reload());

const page = document.body;
page.replaceChildren();
guardFreshControls(page);
render(<App session={session} profile={profile} />, page);
