/** @import { Problem } from "../../../lib/api.js" */
/** @import { Draft, Pad, Table } from "../types.js" */
import { tab } from "../../../lib/storage.js";
import { complain } from "../../../ui/toast.js";
import { useEffect, useRef, useState } from "../../../vendor/preact.js";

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
    const kept = tab.load("draft");
    return /** @type {Pad & { seq: number }} */ (kept?.owner === owner ? kept : { seq: 0 });
  });
  const savedSeq = saved.seq ?? 0;
  const unsent = saved.typist === you && local.seq > savedSeq;
  const { answers, circled, seq } = unsent ? local : { ...saved, seq: savedSeq };
  const draft = { answers, circled, seq };

  const latest = useRef({ room, draft, unsent });
  latest.current = { room, draft, unsent };
  const outbox = useRef({ busy: false, refused: 0 });

  async function send() {
    const { room, draft, unsent } = latest.current;
    const box = outbox.current;
    if (!unsent || box.busy || box.refused === draft.seq) return;
    box.busy = true;
    await room.post({ type: "write", ...draft }).catch((/** @type {Problem} */ problem) => {
      if (problem.mayPass) return;
      box.refused = draft.seq;
      complain(problem);
    });
    box.busy = false;
  }

  useEffect(() => {
    const timer = setInterval(send, SEND_EVERY_MS);
    document.addEventListener("visibilitychange", send);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", send);
    };
  }, []);

  /** @param {Pad} pad */
  function change(pad) {
    const next = { ...pad, seq: Math.max(local.seq, savedSeq) + 1 };
    tab.save("draft", { ...next, owner });
    setLocal(next);
  }

  return { draft, unsent, change };
}
