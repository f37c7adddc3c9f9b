/** The page as a laptop's own front end. It is a bundle of its own, which no phone is sent. */
import { render } from "preact";
import { localVoice, readAloud } from "../round/voice";
import { App } from "../screens/App";
import { Device } from "../session/device";
import { guardFreshControls } from "../widgets/fresh-controls";
import "./home.css";
import { Laptop } from "./laptop";
import { LaptopScreen } from "./LaptopScreen";

const laptop = new Laptop();
const device = new Device(laptop);
laptop.watch(() => readAloud(laptop));
addEventListener("pagehide", () => device.sleep());
addEventListener("pageshow", () => device.wake());
addEventListener("click", localVoice, { once: true });

const page = document.body;
page.replaceChildren();
guardFreshControls(page);
render(
  <App device={device}>
    <LaptopScreen laptop={laptop} />
  </App>,
  page,
);
