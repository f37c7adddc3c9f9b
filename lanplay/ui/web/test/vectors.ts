/** Holds the page's side of the wire to protocol/vectors. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { encode } from "@msgpack/msgpack";
import { bytesToHex as hex, hexToBytes as bytes } from "@noble/hashes/utils.js";
import deal from "../../../../protocol/vectors/deal.json";
import frames from "../../../../protocol/vectors/frames.json";
import handshakes from "../../../../protocol/vectors/handshake.json";
import refused from "../../../../protocol/vectors/refused.json";
import { Fault } from "../src/wire/errors";
import { Channel, frame, FrameReader } from "../src/wire/frames";
import { Handshake } from "../src/wire/handshake";
import { readCode } from "../src/wire/room-code";
import { sealOf } from "../src/wire/seal";
import { beginExchange } from "../src/wire/spake";

const PING = encode({ t: "ping" });
const { secret: DIGITS } = readCode(handshakes.code);

/** A handshake with a host that says its recorded half of `bodies`. */
function replay({ bodies, guest_random }: { bodies: string[]; guest_random: string }) {
  const said: string[] = [];
  const carrier = {
    send: (body: Uint8Array) => void said.push(hex(body)),
    receive: () => Promise.resolve(bytes(bodies[2 * said.length - 1] ?? "")),
  };
  return { said, handshake: new Handshake(carrier, () => bytes(guest_random)) };
}

for (const way of ["newcomer", "returning"] as const) {
  const recorded = handshakes[way];
  const prove = async (handshake: Handshake) => {
    const greeting = await handshake.greet();
    return way === "newcomer"
      ? handshake.proveCode(greeting, DIGITS)
      : handshake.proveKey(greeting, bytes(handshakes.player_private_key));
  };

  void test(`the ${way} handshake is the recorded one`, async () => {
    const { said, handshake } = replay(recorded);
    const channel = await prove(handshake);
    const guestsHalf = recorded.bodies.filter((_, index) => index % 2 === 0);
    assert.deepEqual(said, guestsHalf);
    assert.equal(hex(channel.seal(PING)), recorded.guest_ping);
    assert.equal(hex(channel.open(bytes(recorded.host_ping))), hex(PING));
  });

  void test(`the ${way} handshake fails on a wrong signature`, async () => {
    const accept = (recorded.bodies.at(-1) ?? "").replace(/.{4}$/, "0000");
    const { handshake } = replay({
      ...recorded,
      bodies: [...recorded.bodies.slice(0, -1), accept],
    });
    await assert.rejects(prove(handshake), Fault);
  });
}

void test("bad, mislabelled and reflected SPAKE2 points are refused", () => {
  const { guest_random } = handshakes.newcomer;
  const exchange = beginExchange(DIGITS, bytes(handshakes.table), () => bytes(guest_random));
  const own = hex(exchange.message).slice(2);
  const base = "58".padEnd(64, "6");
  exchange.finish(bytes(`42${base}`));
  for (const bad of [...refused.points.map(({ point }) => `42${point}`), `42${own}`, `41${base}`]) {
    assert.throws(() => exchange.finish(bytes(bad)), Fault, bad);
  }
});

void test("frames are sealed as recorded, and read back a byte at a time", () => {
  const channel = new Channel(bytes(frames.key), bytes(frames.key));
  const reader = new FrameReader();
  for (const recorded of frames.frames) {
    assert.equal(hex(frame(channel.seal(bytes(recorded.plain)))), recorded.frame);
    for (const byte of bytes(recorded.frame)) {
      assert.equal(reader.nextBody(), undefined);
      reader.feed(Uint8Array.of(byte));
    }
    const body = reader.nextBody();
    assert.ok(body);
    assert.equal(hex(channel.open(body)), recorded.plain);
    assert.throws(() => new Channel(bytes(frames.key), new Uint8Array(32)).open(body), Fault);
  }
});

void test("the seal is the recorded one", () => {
  assert.deepEqual(sealOf(bytes(deal.terms.table), bytes(deal.host_public_key)), deal.seal);
});

void test("a code is read however it was typed", () => {
  for (const typed of [
    "42718305",
    " 42 7l8 3O5 ",
    "４２–７１８–３０５",
    "٤٢-٧١٨-٣٠٥",
    "The room code is 42-718-305.",
    "http://192.168.1.20:47474/#42718305",
  ]) {
    assert.deepEqual(readCode(typed), { number: "42", secret: "718305" });
  }
  assert.throws(() => readCode("was 42-718-305, now 42-111-222"), /has letters in it/);
  assert.throws(() => readCode("42-718"), /this one has 5/);
  assert.throws(() => readCode("42-718-3x5"), /has letters in it/);
});
