## Planning the day

planner = Plan the whole day
planner-is = See when each round would start and when the day would end, even before the pairings.
timetable-from-what = What it is worked out from
timetable-minutes = Minutes a game
timetable-day = Day { $number }
timetable-break = Break { $number }
timetable-from = From
timetable-to = To
timetable-another-day = Another day
timetable-another-break = Another break
timetable-expected = Entrants expected in { $name }
timetable-so-far = Registered so far: { $count }
timetable-work-out = Work it out
form-time = “{ $found }” is not a time. Write it as 08:30 or 14:00.
timetable-no-hour = Give this time too.
timetable-no-day = Give at least one day.
timetable-bad-day = Give each day once, with its year.
timetable-ends-early = It must end after it starts.
timetable-no-time = The breaks leave no time to play.
timetable-left-out = The format of { $name } does not suit that many entrants, so it is left out.
timetable-nothing = There is nothing left to play.
timetable-fits = It fits. Play ends at about { $time }.
timetable-late = It does not fit. Play would end at about { $time }.
timetable-ends = Play ends at about { $time }.
timetable-not-before = No round starts before its time.
timetable-would-help = Any one of these would help:
remedy-ends = { $remedy }: it ends at about { $time }.
remedy-not-enough = That alone is not enough.
remedy-tables = { $count ->
    [one] One more table
   *[other] { $count } more tables
}
remedy-single-games = Single games until the semifinals, in { $names }
remedy-knockout = A plain knockout in { $name }
remedy-shorter = A time limit that keeps a game to { $minutes } minutes
timetable-chart = A chart of the rounds, whose times are listed below
timetable-adopt = Use this timetable
timetable-adopt-is = It sets the number of tables, and replaces the start of every round that has not begun.
timetable-adopt-again = Set the times again
timetable-is-adopted = This timetable is in use. Set the times again if the entrants or formats change.
timetable-not-adopted = This event has no timetable yet.
timetable-print = Print it, with slips
timetable-drop = Stop using the timetable
timetable-drop-is = Rounds that have not begun lose their starts, and are called as soon as they are ready.
timetable-drop-do = Clear the times
done-timetable-dropped = The times are cleared.
round-for-places = Matches for places

## On the day

about = about { $time }
today-pace = At { $minutes } minutes a game, play ends { $about }.
today-what-helps = What would help?
slip-arrive = Arrive by { $time }
slip-starts = { $division } starts at { $time }.
slips-none = There are no slips, since no entrant has a delegation.
