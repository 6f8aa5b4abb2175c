## The organiser's page

coaches = Coaches
coaches-links = Coaches' links
coaches-lead = With its private link, a delegation's coach enters its players and follows them. They need no account.
coaches-delegations-hint = One on each line.
coaches-name-one = Name at least one delegation.
coaches-make = Make their links
coaches-print = Print the links
coach-link-ends = Either of these stops the link above for good. The entrants stay.
coach-card = For the coach alone. Scan it to enter your players, and later to see their tables and results.
coaches-terms = Deadline and quotas
coaches-deadline = Deadline (optional)
coaches-deadline-hint = After it, a coach's change is a request to you.
coaches-quotas = Most from one delegation
coaches-quotas-hint = Leave one empty for no limit.
done-coach-links = New links: { $count }.
done-coach-reissued = It has a new link. The old one no longer works.

## Requests

requests = Requests
today-requests = { $count ->
    [one] A coach has a request.
   *[other] Coaches have { $count } requests.
}
request-replace = Replace { $old } with { $new }
request-take-out = Take { $old } out
request-enter = Enter { $new }
request-earlier = A request to enter someone
request-about = Your request about { $old }
request-approved = Approved
request-answered = That request has been answered already.

## The coach's own page

coach-private = This page is for your delegation's coach. Keep its link private.
coach-until = You can make changes until { $time }.
coach-past = The deadline has passed, so the organiser must approve any change.
coach-quota = { $used } of { $most }
coach-enter = Enter players
coach-ask-to-enter = Ask to enter someone
coach-change = Replace
coach-take-out = Take them out, with no substitute
coach-names-hint = One on each line.
coach-names-hint-limits = One on each line, with birth date and gender, as in “Ana Uy, 13 Apr 2016, F”. You can paste rows from a spreadsheet.
coach-is-request = This goes to the organiser as a request.
coach-send = Send the request
coach-asked = Your request is sent to the organiser.
coach-division-gone = That division is no longer in this event.
coach-entrant-gone = That entrant is no longer on your list.
coach-too-many = { $limit } of your requests are waiting already. Speak to the organiser.
coach-list-size = Give 1 to { $limit } names.
coach-list-unclear = Put one whole name on each line, and nothing else but a birth date and gender, as in “Ana Uy, 13 Apr 2016, F”. For a team, write “Team: Ana Uy, Ben Go”.

## Substitutes

substitute = Put in a substitute
substitute-for = A substitute for { $name }
substitute-is = The substitute takes their seed and their place in the pairings.
substitute-do = Replace them
substitute-too-late = { $name } has begun to play, so nobody can take their place.
substitute-gone = { $name } is no longer an entrant.
done-substituted = { $new } takes the place of { $old }.
log-substituted = Put { $name } in the pairings as a substitute.

## Papers, fees and badges

checklist = Papers and fees
checklist-papers = Papers
checklist-fee = Fee
checklist-all = { $item }: tick all
checklist-alone = No delegation
checklist-done = done
checklist-due = not yet
badges = Name badges
badges-lead = A phone's camera opens the wearer's page, with their next match and a button for officials to check them in.
badge-check-in = Officials: check in
badge-checked-in = Checked in
