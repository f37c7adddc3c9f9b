"""Gives each round its one verdict, and keeps count of the deals that never had one."""

from collections.abc import Callable

from msgspec.structs import replace

from lanplay.client import verdict as verdicts
from lanplay.client.audit import audit, forgery_in
from lanplay.client.effects import Effect, KeepPromise, KeepRecord, Note
from lanplay.client.news import Audited, News, Noticed
from lanplay.client.own_secrets import OwnSecrets
from lanplay.client.seen_round import Evidence, SeenRound
from lanplay.client.verdict import Verdict
from lanplay.engine.text.spelling import counted
from lanplay_protocol.from_host import Disclosure, Sheet


class FairPlay:
    def __init__(self, player_key: bytes, entropy: Callable[[int], bytes]) -> None:
        self.secrets = OwnSecrets(entropy)
        self._player_key = player_key
        self._failed_early: SeenRound | None = None
        self._told_up_to = 0
        """The latest round that was reported from the score sheet alone."""
        self._parted = False

    def keep_promise(self) -> KeepPromise:
        return KeepPromise(self.secrets.promise, self.secrets.reveals)

    def look_for_forgery(self, round: SeenRound, fresh: Evidence) -> None:
        round.forgery = round.forgery or forgery_in(round, fresh, self._player_key)

    def fail_if_forged(self, round: SeenRound) -> list[Effect]:
        """At once, since a host that forges a move need never disclose the round."""
        if not round.forgery or round.verdict or self._failed_early is round:
            return []
        self._failed_early = round
        return [Audited(round.number, round.forgery, round.redeals)]

    def check(
        self, round: SeenRound, disclosure: Disclosure, host_key: bytes, sheet: Sheet
    ) -> tuple[Verdict, list[Effect]]:
        """The verdict, which has yet to be settled, and the record to keep."""
        verdict, record = audit(round, disclosure, self._player_key, host_key)
        if promise := round.promise:
            # Anything less than a whole round, played out, is too cheap a way to wipe the count.
            if verdict in (verdicts.PASSED, verdicts.LEFT_OUT):
                self.secrets.write_off(promise.reveals)
            elif promise.kept_by(round.deal):
                self.secrets.write_off(1)
        crowned = (row.champion for row in sheet.rounds if row.round == round.number)
        champion = next(map(round.deal.terms.seat_of, filter(None, crowned)), None)
        return verdict, [KeepRecord(replace(record, champion=champion))] if record else []

    def settle(self, round: SeenRound | None, verdict: Verdict) -> list[Effect]:
        if round is None or round.verdict:
            return []
        round.verdict = replace(round.forgery or verdict, made_for_you=round.made_for_player)
        effects: list[Effect] = [Note(round.verdict)]
        if self._failed_early is not round:
            effects.insert(0, Audited(round.number, round.verdict, round.redeals))
        return [*effects, self.keep_promise()] if round.promise else effects

    def never_shown(self, last: SeenRound | None, sheet: Sheet, before: float) -> list[Effect]:
        """The rounds that count for this player, by the sheet, and that the host has not sent."""
        if last is None:
            return []
        after = max(last.number, self._told_up_to)
        rows = (row for row in sheet.rounds if last.player in row.players)
        numbers = [row.round for row in rows if after < row.round < before]
        self._told_up_to = max([self._told_up_to, *numbers])
        return [Audited(number, verdicts.PLAYED_UNSEEN, 0) for number in numbers]

    def part(self, last: SeenRound | None) -> list[News]:
        """However the visit ends, this is the last chance to count the deals left open."""
        may_go_on = bool(last and last.promise and not last.verdict)
        deals, told, self._parted = self.secrets.reveals - may_go_on, self._parted, True
        if told or deals <= 0:
            return []
        text = f"The table left {counted(deals, 'deal')} unfinished, and so unchecked."
        return [Noticed(text, "unchecked")]
