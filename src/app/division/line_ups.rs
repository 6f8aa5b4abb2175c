//! Who is in a team, and who plays for it where.

use crate::app::{DivisionView, Member};
use crate::tournament::{EntrantId, MatchId, MemberId};

impl DivisionView {
    /// Everyone who is or has been in a team.
    pub fn members_ever(&self, team: EntrantId) -> &[Member] {
        let start = self.listing.members.partition_point(|member| member.entrant < team);
        &self.listing.members
            [start..self.listing.members.partition_point(|member| member.entrant <= team)]
    }

    /// A team's members, in board order.
    pub fn roster(&self, team: EntrantId) -> impl Iterator<Item = &Member> {
        self.members_ever(team).iter().filter(|member| !member.removed)
    }

    /// Who plays a match for a team. Until a line-up is set, it is the top of the roster.
    pub fn line_up(&self, match_id: MatchId, team: EntrantId) -> Vec<MemberId> {
        let boards =
            if self.facts.settings.has_teams() { self.facts.settings.boards as usize } else { 0 };
        let usual = || self.roster(team).take(boards).map(|member| member.id).collect();
        self.facts.line_up(match_id, team).map_or_else(usual, |line_up| line_up.members.clone())
    }

    pub fn on_board(
        &self,
        match_id: MatchId,
        board: u32,
        teams: [EntrantId; 2],
    ) -> [Option<MemberId>; 2] {
        teams
            .map(|team| self.line_up(match_id, team).get((board as usize).checked_sub(1)?).copied())
    }
}
