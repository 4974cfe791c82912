"""Crisis: try each promising move against the cards that may come next, with every seat then playing for points.

The moves that do worst drop out after each card, so that most of the work goes to telling the best few apart.
"""

from tetrapad import moves as mv
from tetrapad.bots import effort
from tetrapad.bots.crisis_table import ALL_SPOTS, ANYWHERE, LEAST, MOVE, STUCK, Table
from tetrapad.games.crisis import deck_numbers
from tetrapad.pieces import CELLS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tetrapad.bots import Sliced
    from tetrapad.chance import Chance
    from tetrapad.games.crisis import Crisis

    Card = tuple[str, int]
    Choice = tuple[int, int]  # the piece to lift first, or 0, and a play

_HALVING = (256, 215, 181, 152)  # halves in four steps


class CrisisPlayer:
    WORK = (0, 2500, 15000)  # for levels 3, 4 and 5, in tenths of a millisecond on the RP2040
    LOOK = (4, 12, 40)  # how many moves they try
    WORTH = b"\4\2\2\0\1\2\1"  # of still holding each kind, in sixteenths of a point
    AHEAD = 1
    SPREAD = 4
    TURN = 64
    KEEP = 3
    GAP = 2
    OPENING = 1

    def __init__(self, game: "Crisis", chance: "Chance") -> None:
        self.chance = chance
        self.table = Table(game)
        self.pieces = game.board.pieces()
        self.players = game.players
        self.seat = game.turn
        self.kinds = sum(1 << kind for kind in range(7) if game.hand.count(kind))
        self.colour = max(game.hand.first_colour(kind) for kind in range(7))
        seen = game.cards[: game.round]
        self.unseen = [game.deck[card - 1] for card in deck_numbers(game.plain) if card not in seen]

    def choose(self, level: int) -> "Sliced[int]":
        yield from self._lay_out()
        table, chance = self.table, self.chance
        if level > 2:
            choice = yield from self._search(effort(level, self.WORK), effort(level, self.LOOK))
        elif not self.kinds:
            # Level 1 has forgotten every colour, and level 2 has kept track only of its own.
            known = [piece for piece in table.backs if level == 2 and self._is_ours(self.seat, piece)]
            backs = sorted(known or table.backs, key=mv.square_of)
            choice = (yield from self._best_lift(known)) if known else (backs[chance.below(len(backs))], 0)
        else:
            least = 0 if level == 1 or self._is_ours(self.seat, self.colour << 14) or not table.round else LEAST
            # Level 1 overlooks the best spot as often as not.
            plays = yield from self._plays(self.kinds, self.colour, 24 if level == 1 else 8, least)
            plays = [play for play in plays if level == 1 or play >> 17 == plays[0] >> 17]
            choice = 0, plays[chance.below(len(plays))]
        return _move_for(choice)

    def improve(self, move: int) -> "Sliced[tuple[int, int]]":
        """By the points on offer at the time, which a player can check by counting."""
        yield from self._lay_out()
        table = self.table
        if not table.round:
            return move, 0
        if self.kinds:
            ours = self._is_ours(self.seat, self.colour << 14)
            best = table.best(self.kinds, self.colour, 0 if ours else LEAST)
            wish = table.wish(1 << mv.kind_of(move), self.colour)
            spot = mv.shape_of(move) << 8 | mv.square_of(move)
            for score in range(STUCK):
                if table.touches.pick(wish, 1 << score & table.scores, spot + 1) & MOVE == move:
                    return _move_for((0, best)), abs((best >> 17) - score)
                yield
            return move, 0
        ours = [piece for piece in table.backs if self._is_ours(self.seat, piece)]
        if not ours:
            return move, 0
        choice = yield from self._best_lift(ours)
        lifted = [piece for piece in table.backs if _move_for((piece, 0)) == move]
        _, play = yield from self._best_lift(lifted)
        got = _points(play) if lifted[0] in ours else 0
        return _move_for(choice), _points(choice[1]) - got

    def _lay_out(self) -> "Sliced[None]":
        for piece in self.pieces:
            self.table.touches.switch(piece)
            yield

    def _is_ours(self, seat: int, piece: int) -> bool:
        """Whether a seat's player gets the points of a piece."""
        return self.table.plain or ((piece >> 14 & 7) - 1 - seat) % self.players == 0

    def _plays(self, kinds: int, colour: int, count: int, least: int) -> "Sliced[list[int]]":
        """Up to `count` plays, those that score most first, or least. Where too many score alike, some by lot."""
        table = self.table
        pick, wish, scores = table.touches.pick, table.wish(kinds, colour) | least, table.scores
        stuck = not pick(wish, scores, ALL_SPOTS)
        if stuck:
            wish, scores = wish & ~255 | ANYWHERE, 0x7FFF
        plays: list[int] = []
        while len(plays) < count and (first := pick(wish, scores, ALL_SPOTS)):
            score = 1 << (first >> 17)
            scores ^= score
            room, play = count - len(plays), first
            alike = []
            while play and len(alike) < room:
                alike.append(play)
                play = pick(wish, score, mv.shape_of(play) << 8 | play & 255)
                table.work += 8
                yield
            if play:
                alike = []
                for _ in range(room):
                    play = pick(wish, score, self.chance.below(ALL_SPOTS)) or first
                    if play not in alike:
                        alike.append(play)
                    table.work += 8
                    yield
                scores = 0
            plays += alike
        return [(STUCK << 17 | play & MOVE if stuck else play) | colour << 14 for play in plays]

    def _choices(self, count: int) -> "Sliced[list[Choice]]":
        table = self.table
        choices = []
        for piece in [0] if self.kinds else table.backs[:]:
            saved = table.save()
            kinds, colour, share = self.kinds, self.colour, count
            if piece:
                table.lift(piece)
                kinds, colour, share = 1 << mv.kind_of(piece), mv.colour_of(piece), max(count // len(saved[1][8]), 1)
            least = 0 if self._is_ours(self.seat, colour << 14) else LEAST
            if not table.round:
                # The pieces are a rival's, so take the one that they would miss most.
                kinds = 1 << max((self.WORTH[kind], kind) for kind in range(7) if kinds >> kind & 1)[1]
                choices += [(0, play) for play in (yield from self._plays(kinds, colour, share // 2, 0))]
                share //= 2
                least = LEAST
            plays = yield from self._plays(kinds, colour, share, least)
            for play in plays or [STUCK << 17 | colour << 14]:
                if not plays or abs((play >> 17) - (plays[0] >> 17)) <= self.GAP:
                    choices.append((piece, play))
            table.restore(saved)
        return choices

    def _search(self, work: int, count: int) -> "Sliced[Choice]":
        table, cards = self.table, self.unseen
        self.chance.shuffle(cards)
        choices = yield from self._choices(count)
        if table.round == table.rounds:
            # No card is left to guess. A quick look at each move leaves the rest of the work for the best of them.
            ranked = yield from self._try([(0, choice) for choice in choices], [], False, 1 << 24)
            return (yield from self._try([(0, choice) for _, choice in ranked], [], True, work))[0][1]
        ranked = yield from self._try([(0, choice) for choice in choices], [], False, 1 << 24)
        ahead = min(self.AHEAD, table.rounds - table.round)
        cost = (40 if table.round + ahead == table.rounds else 24) * (
            table.seats * ahead + len(table.order) - table.step
        )
        for index in range(len(cards)):
            keep = (work - table.work) * self.KEEP // (cost * (len(cards) - index + self.KEEP - 1))
            if min(keep, len(ranked)) < 2:
                break
            before = table.work
            ranked = yield from self._try(ranked[:keep], (cards + cards)[index : index + ahead], False, 1 << 24)
            cost = (table.work - before) // len(ranked)
        return ranked[0][1]

    def _try(
        self, ranked: "list[tuple[int, Choice]]", cards: "list[Card]", spiteful: bool, work: int
    ) -> "Sliced[list[tuple[int, Choice]]]":
        """Play each choice out to the end of these cards, add what comes of it to its value, and put the best first."""
        table = self.table
        tried: list[tuple[int, Choice]] = []
        for value, choice in ranked:
            if tried and table.work > work:
                break
            saved = table.save()
            self._make(choice)
            yield from self._finish_round(spiteful)
            for card in cards:
                table.begin_round(card)
                yield from self._finish_round(spiteful)
            tried.append((value + self._value(self.seat), choice))
            yield
            table.restore(saved)
        tried.sort(reverse=True)
        return tried

    def _make(self, choice: "Choice") -> None:
        if choice[0]:
            self.table.lift(choice[0])
        self.table.place(choice[1])

    def _finish_round(self, spiteful: bool) -> "Sliced[None]":
        table = self.table
        while table.step < len(table.order):
            seat = table.order[table.step]
            if table.round < table.rounds:
                owner = seat if table.round else (seat + 1) % table.seats
                table.place(table.best(table.hands[owner], owner + 1, 0 if table.round else LEAST))
                yield
                continue
            backs = [piece for piece in table.backs if spiteful or self._is_ours(seat, piece)] or table.backs[:2]
            if backs:
                self._make((yield from self._best_lift(backs)))
            else:
                table.step += 1

    def _best_lift(self, backs: "list[int]") -> "Sliced[Choice]":
        """The lift, and the play after it, that would leave the mover best placed."""
        table = self.table
        seat = table.order[table.step]
        best = (-1 << 24, (0, 0))
        for piece in backs:
            table.touches.switch(piece)
            play = table.best(1 << (piece >> 11 & 7), piece >> 14, 0 if self._is_ours(seat, piece) else LEAST)
            table.touches.switch(piece)
            table.work += 8
            if len(backs) == 1:
                return piece, play
            scorer = seat if table.plain else (piece >> 14) - 1
            table.totals[scorer] += _points(play)
            table.step += 1
            best = max(best, (self._value(seat, 0 if play & mv.FACE_DOWN else piece), (piece, play)))
            table.step -= 1
            table.totals[scorer] -= _points(play)
            yield
        return best[1]

    def _value(self, mover: int, gone: int = 0) -> int:
        """Roughly a seat's player's chance of winning, out of 4096. `gone` is a piece that is face down no longer."""
        table = self.table
        table.work += 12
        left = table.rounds - table.round
        standing = [16 * total for total in table.totals]
        if left > 1:
            for seat, hand in enumerate(table.hands):
                for kind in range(7):
                    if hand >> kind & 1:
                        standing[seat] += self.WORTH[kind]
        elif not left:
            for index, seat in enumerate(table.order):
                standing[seat] += index  # the later seat wins a tie
                if index >= table.step and any(piece >> 14 == seat + 1 and piece != gone for piece in table.backs):
                    standing[seat] += self.TURN
        top = max(standing)
        ours = everyone = 0
        for seat, points in enumerate(standing):
            gap = (top - points) // (self.SPREAD + left)
            odds = (_HALVING[gap & 3] << 4) >> min(gap >> 2, 12)
            everyone += odds
            if (seat - mover) % self.players == 0:
                ours += odds
        won = not left and table.step == table.seats and (standing.index(top) - mover) % self.players == 0
        return 4096 * ours // everyone + (2048 if won else 0)


def _points(play: int) -> int:
    return -1 if play >> 17 == STUCK else play >> 17


def _move_for(choice: "Choice") -> int:
    piece, play = choice
    return mv.lift(mv.square_of(piece) + CELLS[mv.shape_of(piece)][0]) if piece else play & 0x3FFF
