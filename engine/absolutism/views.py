"""What a player or a shared screen sees. Each field is built from what may be shown; nothing is filtered out."""

from dataclasses import dataclass

from overens.engine.absolutism import absence
from overens.engine.absolutism.actions import actions
from overens.engine.absolutism.cards import Deck, Kind, Symbol
from overens.engine.absolutism.state import Ending, News, NewsKind, Options, Phase, Play, Recap, Seat, State
from overens.engine.game import Scene, View
from overens.engine.verdicts import Language

__all__ = ["AbsolutismView", "view"]

MIN_AGE = 18


@dataclass(frozen=True)
class CardView:
    id: str
    kind: Kind
    text: str
    symbol: Symbol | None
    takes: int
    words: tuple[str, ...]


@dataclass(frozen=True)
class StandingView:
    player: str
    wealth: int
    red_cards: int
    badges: tuple[CardView, ...]
    swapped: bool
    songs: int


@dataclass(frozen=True)
class SolutionView:
    """`texts` are what is read aloud, in order. `player` is None until the Leader has picked."""

    texts: tuple[str, ...]
    player: str | None


@dataclass(frozen=True)
class RecapView:
    red: CardView
    solutions: tuple[SolutionView, ...]
    winner: str | None
    sense: bool | None


@dataclass(frozen=True)
class NewsView:
    kind: NewsKind
    player: str | None
    card: CardView | None
    count: int


@dataclass(frozen=True)
class PilesView:
    red: int
    yellow: int
    badges: int


@dataclass(frozen=True, kw_only=True)
class AbsolutismView(View):
    options: Options
    min_age: int = MIN_AGE
    leader: str | None
    tied: tuple[str, ...]
    absent: tuple[str, ...] = ()
    waiting: tuple[str, ...]
    debtors: tuple[str, ...]
    standings: tuple[StandingView, ...]
    piles: PilesView
    hand: tuple[CardView, ...]
    played: tuple[CardView, ...]
    red: CardView | None
    solutions: tuple[SolutionView, ...]
    sense: bool | None
    last: RecapView | None
    news: tuple[NewsView, ...]
    ending: Ending | None


def view(state: State, scene: Scene[Deck]) -> AbsolutismView:
    show = _Printer(scene.cards, state.options.language)
    viewer = scene.player if scene.player in scene.table.ids else None
    face_up = () if state.phase is Phase.ANSWERING else state.plays
    first = next(iter(scene.table.ids), None) if state.phase is Phase.LOBBY else None
    return AbsolutismView(
        phase=state.phase,
        round=state.round,
        winners=state.winners,
        actions=tuple(actions(state, scene)),
        options=state.options,
        leader=state.leader or first,
        tied=state.tied,
        absent=absence.absent(state, scene.table),
        waiting=absence.awaited(state, scene.table),
        debtors=state.debtors,
        standings=tuple(map(show.standing, state.seats)),
        piles=PilesView(len(state.red_pile), len(state.yellow_pile), len(state.badge_pile)),
        hand=tuple(show.card(card) for seat in state.seats if seat.player == viewer for card in seat.hand),
        played=tuple(show.card(card) for play in state.plays if play.player == viewer for card in play.cards),
        red=show.card(state.red) if state.red else None,
        solutions=tuple(show.solution(play, signed=state.phase is not Phase.PICKING) for play in face_up),
        sense=state.sense,
        last=show.recap(state.last) if state.last else None,
        news=tuple(map(show.news, state.news)),
        ending=state.ending,
    )


@dataclass(frozen=True)
class _Printer:
    """Puts the table's language on card ids."""

    deck: Deck
    language: Language

    def card(self, card_id: str) -> CardView:
        card = self.deck[card_id]
        face = card.face(self.language)
        return CardView(card_id, card.kind, face.text, card.symbol, card.takes, face.words)

    def standing(self, seat: Seat) -> StandingView:
        badges = tuple(map(self.card, seat.badges))
        return StandingView(seat.player, seat.wealth, len(seat.won), badges, seat.swapped, seat.songs)

    def solution(self, play: Play, *, signed: bool) -> SolutionView:
        texts = tuple(card.text if play.word is None else card.words[play.word] for card in map(self.card, play.cards))
        return SolutionView(texts, play.player if signed else None)

    def recap(self, last: Recap) -> RecapView:
        solutions = tuple(self.solution(play, signed=True) for play in last.plays)
        return RecapView(self.card(last.red), solutions, last.winner, last.sense)

    def news(self, news: News) -> NewsView:
        return NewsView(news.kind, news.player, self.card(news.card) if news.card else None, news.count)
