import { useState } from "preact/hooks";
import { Pill } from "../frame/controls.tsx";
import { Dialog } from "../frame/Dialog.tsx";
import type { Sitting } from "../playing/Sitting.ts";
import { api } from "../server/api.ts";
import type { Game, Phrase } from "../server/types.ts";
import { words } from "../words/index.ts";
import { Nickname } from "./Nickname.tsx";
import { SharedLink } from "./SharedLink.tsx";

type Open = "invite" | "say" | "more" | "resign" | undefined;

/** What a player can do to those far away, besides moving. */
export function Manners({ sitting }: { sitting: Sitting }) {
  const game = sitting.latest.value;
  const [open, setOpen] = useState<Open>(game.invite && game.moves.length === 0 ? "invite" : undefined);
  const close = () => setOpen(undefined);
  const text = words.friends;
  const seated = game.seats.includes("me");
  const underWay = !game.state.over && !game.seats.includes("invite");
  const nickname = <Nickname onChange={(name) => sitting.send(() => api.rename(game.id, name))} />;

  function act(request: () => Promise<Game | undefined>) {
    close();
    return sitting.send(request);
  }

  return (
    <>
      {game.invite && <Pill icon="link" label={text.invite} onClick={() => setOpen("invite")} />}
      {seated && !game.invite && <Pill icon="speech" label={text.say} onClick={() => setOpen("say")} />}
      {seated && underWay && <Pill icon="flag" label={text.more} onClick={() => setOpen("more")} />}
      {!seated && <p class="watching">{text.youWatch}</p>}

      {open === "invite" && game.invite && (
        <Dialog title={text.invite} onClose={close}>
          <p>{text.seatsOpen(game.seats.filter((seat) => seat === "invite").length)}</p>
          <SharedLink path={`/play/${game.id}#${game.invite}`} />
        </Dialog>
      )}
      {open === "say" && (
        <Dialog title={text.say} onClose={close}>
          <div class="pair">
            {Object.entries(text.phrases).map(([id, phrase]) => (
              <button key={id} type="button" class="pill" onClick={() => act(() => api.say(game.id, id as Phrase))}>
                {phrase}
              </button>
            ))}
          </div>
          <div class="panel">{nickname}</div>
        </Dialog>
      )}
      {open === "more" && underWay && (
        <Dialog title={text.more} onClose={close}>
          <Pill
            icon="undo"
            label={text.ask.takeback}
            off={!game.canTakeBack}
            onClick={() => act(() => api.offer(game.id, "takeback"))}
          />
          <Pill icon="equal" label={text.ask.draw} onClick={() => act(() => api.offer(game.id, "draw"))} />
          <Pill icon="flag" label={text.resign} onClick={() => setOpen("resign")} />
          <div class="panel">{nickname}</div>
        </Dialog>
      )}
      {open === "resign" && underWay && (
        <Dialog title={text.reallyResign} onClose={close}>
          <div class="pair">
            <Pill icon="play" label={text.playOn} onClick={close} />
            <Pill icon="flag" label={text.resign} onClick={() => act(() => api.resign(game.id))} />
          </div>
        </Dialog>
      )}
    </>
  );
}
