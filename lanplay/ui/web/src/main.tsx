import { render } from "preact";
import { localVoice, readAloud } from "./round/voice";
import { App } from "./screens/App";
import { Device } from "./session/device";
import { unpackLink } from "./session/moving";
import "./styles/index.css";
import { TELEVISION, toWatch } from "./session/ways-in";
import { guardFreshControls } from "./widgets/fresh-controls";

unpackLink();
const device = new Device();
if (location.search === TELEVISION) device.join("", toWatch("", location.hash.slice(1)));
device.watch(() => device.value.players.forEach(readAloud));

// A phone stops a hidden page without closing its connections. A laptop's hidden tab plays on.
const isPhone = matchMedia("(pointer: coarse)").matches;
document.addEventListener("visibilitychange", () => {
  if (!document.hidden) device.wake();
  else if (isPhone) device.sleep();
});
addEventListener("pagehide", () => device.sleep());
addEventListener("pageshow", () => device.wake());
addEventListener("online", () => device.wake());
// Scanning the next table's link may change nothing but the code.
addEventListener("hashchange", () => location.reload());
// A browser lists its voices only some time after it is first asked.
addEventListener("click", localVoice, { once: true });

const page = document.body;
page.replaceChildren();
guardFreshControls(page);
render(<App device={device} />, page);
