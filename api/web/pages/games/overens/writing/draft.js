/** @import { Problem } from "../../../lib/api.js" */
/** @import { Draft, Pad, Table } from "../types.js" */
import { device } from "../../../lib/storage.js";
import { texts } from "../../../lib/texts.js";
import { complain } from "../../../ui/toast.js";
import { useEffect, useRef, useState } from "../../../vendor/preact.js";

const t = texts({
  late: {
    en: "Your last changes reached the table too late to count.",
    pl: "Twoje ostatnie zmiany dotarły za późno i się nie liczą.",
  },
});

const LATE = ["too_late", "wrong_phase", "wrong_round"];
const SEND_EVERY_MS = 400;

/**
 * The notepad as typed. It is kept on the device at once, and sent until the server has it.
 * Whichever copy has the higher `seq` is the true one, after a reload as at any other time.
 * @param {Table} room
 * @param {Draft} saved the server's copy
 */
export function useDraft(room, saved) {
  const { round, you } = room.view;
  const owner = `${room.code} ${you} ${round}`;
  const [local, setLocal] = useState(() => {
    const kept = device.load("draft");
    return /** @type {Pad & { seq: number }} */ (kept?.owner === owner ? kept : { seq: 0 });
  });
  const savedSeq = saved.seq ?? 0;
  const unsent = saved.typist === you && local.seq > savedSeq;
  const { answers, circled, seq } = unsent ? local : { ...saved, seq: savedSeq };
  const draft = { answers, circled, seq };

  const latest = useRef({ room, draft, unsent });
  latest.current = { room, draft, unsent };
  const outbox = useRef({ busy: false, refused: 0, handedIn: 0, closed: false });

  async function send() {
    const { room, draft, unsent } = latest.current;
    const box = outbox.current;
    if (!unsent || box.busy || box.refused === draft.seq || box.handedIn === draft.seq) return;
    box.busy = true;
    // Its `seq` makes a draft safe to repeat, so it needs no key.
    await room.post({ type: "write", ...draft }, null).catch((/** @type {Problem} */ problem) => {
      if ((problem.mayPass && !box.closed) || draft.seq <= box.handedIn) return;
      box.refused = draft.seq;
      complain(box.closed || LATE.includes(problem.code) ? new Error(t.late) : problem);
    });
    box.busy = false;
  }

  useEffect(() => {
    const timer = setInterval(send, SEND_EVERY_MS);
    document.addEventListener("visibilitychange", send);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", send);
      outbox.current.closed = true;
      send(); // so that a player who was offline at the buzzer is told
    };
  }, []);

  /** @param {Pad} pad */
  function change(pad) {
    const next = { ...pad, seq: Math.max(local.seq, savedSeq) + 1 };
    device.save("draft", { ...next, owner });
    setLocal(next);
  }

  async function handIn() {
    outbox.current.handedIn = seq;
    if (!(await room.send({ type: "done", ...draft }))) outbox.current.handedIn = 0;
  }

  return { draft, unsent, change, handIn };
}
