/** @import { Problem } from "../../../lib/api.js" */
/** @import { Command } from "../../../types.js" */
/** @import { Pad, Table } from "../types.js" */
import { complain } from "../../../ui/toast.js";
import { useEffect, useRef } from "../../../vendor/preact.js";
import { ownerOf, useKept } from "./kept.js";

const SEND_EVERY_MS = 400;
const REPEAT_MS = 2000;
const IN_FLIGHT = 3; // a browser has only six connections to a server, and hung saves must not take them all
const PEN_SEQ = 1e6;
const TIMING = ["too_late", "still_writing", "wrong_phase", "wrong_round", "not_the_typist", "rematch_started"];

/** @typedef {Pad & { seq: number, arrived?: boolean, missing?: string[] }} Typed */
/** @typedef {ReturnType<typeof useDraft>} Drafting */

/**
 * One round's notepad as typed. It is kept on the device at once, and sent until the server has it, as a late draft
 * if need be. Whichever copy has the higher `seq` is the true one, and each new holder of the pen counts from a higher
 * number than any before.
 * @param {Table} room
 */
export function useDraft(room) {
  const { notepad: saved, you, phase } = room.view;
  const [local, keep] = useKept(ownerOf(room), /** @type {Typed} */ ({ answers: [], circled: null, seq: 0 }));
  const savedSeq = saved?.seq ?? 0;
  const pending = local.seq > 0 && local.seq !== savedSeq && !local.arrived;
  const isNewest = saved?.typist === you && local.seq > savedSeq;
  const { answers, circled, seq } = isNewest || !saved ? local : { ...saved, seq: savedSeq };
  const draft = { answers, circled, seq };
  const unsent = pending && isNewest;
  const lacking = (/** @type {Pad} */ pad) =>
    pad.answers.filter((text) => text.trim() && !saved?.answers.includes(text));

  /** @param {number} seq */
  const arrived = (seq) => keep((typed) => (typed.seq === seq ? { ...typed, arrived: true, missing: [] } : typed));
  useEffect(() => void (savedSeq > 0 && arrived(savedSeq)), [savedSeq]);
  useOutbox(room, unsent ? draft : null, phase !== "writing", arrived);

  return {
    draft,
    /** Whether this phone has changes that it is still trying to deliver. */
    unsent,
    /** The answers typed here that are not on the server's notepad, and have not gone in as late either. */
    missing: pending ? lacking(local) : [],
    /** @param {Pad} pad */
    change(pad) {
      const floor = Math.max(savedSeq, PEN_SEQ * (saved?.pen ?? 0));
      keep((typed) => ({ ...pad, seq: Math.max(typed.seq, floor) + 1, missing: lacking(pad) }));
    },
    // A notepad that came without its draft is handed in as the server has it.
    handIn: () => room.send({ type: "done", ...(saved?.hidden && !unsent ? {} : draft) }),
  };
}

/**
 * Sends each new draft without waiting for older ones, and repeats it until it has arrived.
 * @param {Table} room
 * @param {Typed | null} draft
 * @param {boolean} closed whether the view shows that the writing is over
 * @param {(seq: number) => void} onArrival
 */
function useOutbox(room, draft, closed, onArrival) {
  const latest = useRef({ room, draft, closed, onArrival });
  latest.current = { room, draft, closed, onArrival };

  useEffect(() => {
    /** @type {Set<AbortController>} */
    const flying = new Set();
    let last = { name: "", at: 0 };
    let tooLate = false; // a reply can say so before the view does

    async function send() {
      const { room, draft, closed, onArrival } = latest.current;
      if (!draft) return;
      /** @type {Command} */
      const command = { type: closed || tooLate ? "late" : "write", ...draft };
      const name = `${command.type} ${draft.seq}`;
      if (name === last.name && performance.now() - last.at < REPEAT_MS) return;
      last = { name, at: performance.now() };
      const flight = new AbortController();
      flying.add(flight);
      if (flying.size > IN_FLIGHT) [...flying][0].abort();
      try {
        // Its `seq` makes a draft safe to repeat, so it needs no key.
        await room.post(command, null, flight.signal);
        if (command.type === "late") onArrival(draft.seq);
      } catch (error) {
        const problem = /** @type {Problem} */ (error);
        if (problem.mayPass) return;
        if (!TIMING.includes(problem.code)) complain(problem);
        tooLate = problem.code === "too_late";
        if (last.name === name && problem.code !== "not_the_typist") last.at = Infinity;
      } finally {
        flying.delete(flight);
      }
    }

    const timer = setInterval(send, SEND_EVERY_MS);
    document.addEventListener("visibilitychange", send);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", send);
    };
  }, []);
}
