"""Faults in one phone's requests, exactly where a test wants them."""

import contextlib
import json

from tests.support.browser.phone import until

FAULTS = """(faults => {
    const first = !window.wifi;
    window.wifi = Object.assign(window.wifi ?? { skip: 0 }, faults);
    if (!first) return;
    const usual = window.fetch, PING = 26;
    const fail = () => { throw new TypeError("Failed to fetch"); };
    window.fetch = async (url, options) => {
        if (wifi.held) await wifi.held;
        if (wifi.delay) await new Promise(done => setTimeout(done, wifi.delay));
        if (wifi.cut) fail(wifi.refused = (wifi.refused ?? 0) + 1);
        if (wifi.lose && options.body?.length % PING && !wifi.skip--) {
            const lost = wifi.lose;
            Object.assign(wifi, { lose: "", skip: 0, deaf: lost === "answer" });
            if (lost === "request") fail();
        }
        return usual(url, options);
    };
    window.EventSource = class extends EventSource {
        set onmessage(hear) {
            super.onmessage = async event => {
                if (wifi.held) await wifi.held;
                if (wifi.delay) await new Promise(done => setTimeout(done, wifi.delay));
                if (!(wifi.cut || wifi.deaf || this.lost)) return hear(event);
                if (this.lost) return;
                this.lost = true;
                await new Promise(done => setTimeout(done, 200));  // until the request has arrived
                wifi.deaf = false;
                this.onerror();
            };
        }
    };
})"""


def set_wifi(phone, **faults):
    """`delay` is in milliseconds, and `cut` fails every request at once.

    `lose` is the `request` or the `answer`, of the next post but `skip` that is not a mere ping.
    """
    phone.page.evaluate(FAULTS, faults)


def set_wifi_on_loading(phone, **faults):
    phone.page.add_init_script(f"{FAULTS}({json.dumps(faults)})")


@contextlib.contextmanager
def held_up(phone):
    """Nothing passes either way until this ends, and then all of it does."""
    phone.page.evaluate("void (wifi.held = new Promise(done => wifi.release = done))")
    yield
    phone.page.evaluate("wifi.release()")


def wait_for_loss(phone):
    until(lambda: phone.page.evaluate("!wifi.lose && !wifi.deaf"), phone)


def wait_for_failures(phone, count):
    until(lambda: phone.page.evaluate("wifi.refused ?? 0") >= count, phone)
