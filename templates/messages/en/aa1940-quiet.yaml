order: Go on to the noncombat move, and end the turn with this mail
tap: 'No battles: go on to noncombat moves and placement'
changed: 'A turn with no battle can be one mail: put a line "noncombat" between its two halves. A heading such as "Noncombat moves:" with orders below it does the same, and so now ends your turn (Q14).'
help: 'noncombat: on a line of its own in the first mail, if that brings no battle. The second mail''s orders go below it, and the turn takes one mail.'

# Why the turn can't be one mail
battle: Your orders bring a battle in {{the place}}, so this turn takes two mails. Leave out this line and those below it, and send them once you have the result.
raid: Your orders bring a raid on {{the place}}, so this turn takes two mails. Leave out this line and those below it, and send them once you have the result.
scramble: The enemy could scramble to {{the place}}, so this turn takes two mails. Leave out this line and those below it, and send them once you have the result.
kamikaze: Kamikazes could strike in {{the place}}, so this turn takes two mails. Leave out this line and those below it, and send them once you have the result.
