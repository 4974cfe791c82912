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

_HALVING = (4096, 3444, 2896, 2435)  # halves in four steps
_WORTH = b"\4\2\2\0\1\2\1"  # of still holding each kind, in sixteenths of a point
_LAST_TURN = 64  # and of being still to move in the last round, with a piece of one's own to lift


class CrisisPlayer:
    WORK = (0, 2600, 14500)  # for levels 3, 4 and 5, in about tenths of a millisecond on the RP2040
    LOOK = (3, 10, 40)  # how many moves they try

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
        while self.pieces:
            self.table.touches.switch(self.pieces.pop())
            yield
        if level > 2:
            return move_for((yield from self._search(effort(level, self.WORK), min(effort(level, self.LOOK), 400))))
        from tetrapad.bots.crisis_counting import glance

        return (yield from glance(self, level))

    def worth(self, move: int) -> "Sliced[int]":
        from tetrapad.bots.crisis_outlook import outlook

        return outlook(self, move)

    def is_ours(self, seat: int, piece: int) -> bool:
        """Whether a seat's player gets the points of a piece."""
        return self.table.plain or ((piece >> 14 & 7) - 1 - seat) % self.players == 0

    def plays(self, kinds: int, colour: int, count: int, least: int) -> "Sliced[list[int]]":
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
            alike: list[int] = []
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
                kinds, colour = 1 << mv.kind_of(piece), mv.colour_of(piece)
                share = max(count // (len(table.backs) + 1), 1)
            least = 0 if self.is_ours(self.seat, colour << 14) else LEAST
            if not table.round:
                # The pieces are a rival's, so take the one that they would miss most.
                kinds = 1 << max((_WORTH[kind], kind) for kind in range(7) if kinds >> kind & 1)[1]
                choices += [(0, play) for play in (yield from self.plays(kinds, colour, share // 2, 0))]
                share //= 2
                least = LEAST
            plays = yield from self.plays(kinds, colour, share, least)
            for play in plays or [STUCK << 17 | colour << 14]:
                if not plays or abs((play >> 17) - (plays[0] >> 17)) <= 2:
                    choices.append((piece, play))
            table.restore(saved)
        return choices

    def _search(self, work: int, count: int) -> "Sliced[Choice]":
        table, cards = self.table, self.unseen
        self.chance.shuffle(cards)
        choices = yield from self._choices(count)
        ranked = list(range(len(choices)))
        yield from self._try(choices, ranked, None)
        if table.round == table.rounds:
            # No card is left to guess. The best few get a second look, in which seats may also spoil others' pieces.
            ranked = [entry & 511 for entry in ranked]
            yield from self._try(choices, ranked, None, max(work, 1))
            return choices[ranked[0] & 511]
        cost = (75 if table.round + 1 == table.rounds else 28) * table.seats + 28 * (len(table.order) - table.step)
        for index, card in enumerate(cards):
            # This shares out the work that is left, with more for the next card than for those after it.
            keep = 3 * (work - table.work) // (cost * (len(cards) - index + 2))
            if min(keep, len(ranked)) < 2:
                del cards[index:]  # so that `worth` looks no further
                break
            del ranked[keep:]
            before = table.work
            yield from self._try(choices, ranked, card)
            cost = (table.work - before) // len(ranked)
        return choices[ranked[0] & 511]

    def _try(self, choices: "list[Choice]", ranked: "list[int]", card: "Card | None", spite: int = 0) -> "Sliced[None]":
        """Play to the end of the round, and of `card`'s. `ranked` holds `value << 9 | index`, and gains what comes.

        With `spite`, seats think of lifting any piece, and moves are tried only until that much work is done.
        """
        table = self.table
        for at, entry in enumerate(ranked):
            if at and spite and table.work > spite:
                del ranked[at:]
                break
            saved = table.save()
            table.play(choices[entry & 511])
            yield from self.finish_round(spite)
            if card:
                table.begin_round(card)
                yield from self.finish_round(0)
            ranked[at] += self._value(self.seat) << 9
            yield
            table.restore(saved)
        ranked.sort(reverse=True)

    def finish_round(self, spite: int) -> "Sliced[None]":
        table = self.table
        while table.step < len(table.order):
            seat = table.order[table.step]
            if table.round < table.rounds:
                owner = seat if table.round else (seat + 1) % table.seats
                table.place(table.best(table.hands[owner], owner + 1, 0 if table.round else LEAST))
                yield
                continue
            if table.backs:
                table.play((yield from self._best_lift(seat, spite)))
            else:
                table.step += 1

    def _best_lift(self, seat: int, spite: int) -> "Sliced[Choice]":
        """The lift, and the play after it, that would leave the mover best placed."""
        table = self.table
        backs = table.backs
        if not spite:
            # The quick way: a few pieces of one colour, which is that of the mover's best seat if it has any.
            _, _, colour = max(
                [(self.is_ours(seat, piece), table.totals[(piece >> 14) - 1], piece >> 14) for piece in backs]
            )
            backs = [piece for piece in backs if piece >> 14 == colour][:3]
            table.work += len(table.backs)
        best = (-1 << 24, (0, 0))
        for piece in backs:
            ours = self.is_ours(seat, piece)
            table.touches.switch(piece)
            play = table.best(1 << (piece >> 11 & 7), piece >> 14, 0 if ours else LEAST)
            table.touches.switch(piece)
            table.work += 10
            gain = points(play)
            value = gain if ours else -gain
            if spite:
                scorer = seat if table.plain else (piece >> 14) - 1
                table.totals[scorer] += gain
                table.step += 1
                value = self._value(seat, 0 if play & mv.FACE_DOWN else piece)
                table.step -= 1
                table.totals[scorer] -= gain
            best = max(best, (value, (piece, play)))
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
                        standing[seat] += _WORTH[kind]
        elif not left:
            for index, seat in enumerate(table.order):
                standing[seat] += index  # the later seat wins a tie
                if index >= table.step and any(piece >> 14 == seat + 1 and piece != gone for piece in table.backs):
                    standing[seat] += _LAST_TURN
        top = max(standing)
        ours = everyone = 0
        for seat, own in enumerate(standing):
            gap = (top - own) // (4 + left)
            odds = _HALVING[gap & 3] >> min(gap >> 2, 12)
            everyone += odds
            if (seat - mover) % self.players == 0:
                ours += odds
        won = not left and table.step == table.seats and (standing.index(top) - mover) % self.players == 0
        return 4096 * ours // everyone + (2048 if won else 0)


def points(play: int) -> int:
    return -1 if play >> 17 == STUCK else play >> 17


def move_for(choice: "Choice") -> int:
    piece, play = choice
    return mv.lift(mv.square_of(piece) + CELLS[mv.shape_of(piece)][0]) if piece else play & 0x3FFF
