# Supply and the Near East
far-from-home: '{{cap (at place)}}, {{unit}} can trace no supply to {{or sources}}. Without that it can''t be restored there, or go to or from the reserve.'

# What a combat lacks for a card
not-for-attack: 'It serves only a defender.'
not-for-defend: 'It serves only an attacker.'
need-own: 'It needs a unit of {{or nations}} on your side.'
need-own-only: 'Every attacker must be a unit of {{the nation}}.'
need-enemy: 'It needs a unit of {{or nations}} on the other side.'
need-enemy-only: 'There must be defenders, and all must be units of {{the nation}}.'
need-no-germans: 'No defender may be German.'
need-british-army: 'It needs a British army among the defenders.'
need-fighting-turks: 'It needs a Turkish defender with a combat factor of 1 or more.'
need-basra: 'It needs a British attacker that is in Allied Basra, or can trace to it overland.'
need-country: 'The defending space must be in {{or nations}}.'
need-terrain: 'The defending terrain must be {{terrain}}.'
need-mountain: 'It needs a mountain under the defender, or under one of the attackers that it serves.'
need-weather: 'It needs this terrain and season: {{join cases "; "}}.'
weather: '{{terrain}}, {{or seasons}}'
in-spring: in spring
in-summer: in summer
in-fall: in fall
in-winter: in winter
need-fort: 'The defender needs an intact fort.'
need-trench: 'The defending units must be in a trench.'
need-no-trench: 'The defending space must have no trench.'
need-flank: 'It goes only with a flank attempt.'
need-no-tanks: 'It is no use against {{or cards}}.'
need-turn: 'It serves only up to turn {{turn}}.'
need-event: '{{card}} must have been played first.'

# Other refusals and warnings
not-its-event: '{{card}} helps only an attack of the action in which it is played as an event.'
card-too-late: '{{card}} comes before the flank roll, so it must be written under the attack. It is too late for this combat.'
card-named-twice: '{{card}} serves once in a round, and the attack on {{place}} will have used it.'
advance-owed: 'Your card costs 1 VP unless a unit advances, and none is told to. Write "advance" under the attack.'
never-evades: 'Only Russian units evade, in the turn of the Great Retreat.'

# Orders and questions
order-evade: '{{#if isDeclined}}Don''t evade{{else}}Evade, where the Great Retreat allows it{{/if}}'
help-evade: 'evade [at SPACE]; evade none [at SPACE]. In the turn of the Great Retreat, attacked Russians may go back one space before the combat. Example: evade at plock'
ask-evade: '{{place}} is attacked, and {{and force}} may go back one space before the combat. Answers: "evade", with a "retreat" line if you want to choose the way; "evade none". {{join answers " "}}'
ask-no-cards: 'None of your cards fits the combat {{at place}}. You are asked all the same, so that the enemy can''t tell. Answer "use none".'
ask-free-hold: 'You are beaten {{at place}}, but may stay at no cost: "hold". Or retreat {{spaces}} {{plural spaces "space" "spaces"}}. {{join answers " "}}'
default-free-hold: 'Your general standing order applies, or else your units stay.'
ask-ahead: '{{question}} To save a mail, add your later choices in this combat, one to a line: {{join examples "; "}}.'
ahead-use: '"use {{#if cards}}{{cards}}{{else}}none{{/if}}" if it comes to fire'
ahead-losses: '"losses {{units}}" in the order that they should pay'
ahead-retreat: 'a way back if you are beaten, such as "retreat to {{join path " to "}}"'
ahead-hold: '"hold" to stay even so'
ahead-advance: '"advance" or "advance none"'

# Reports
log-card-effects: '{{card}}: {{join effects "; "}}.'
log-evaded: 'Evading before the combat: {{force}}.'
log-nobody-left: 'No unit or fort is left to attack, so no die is thrown and no card is used.'
log-cancelled: 'Nobody fires, but the attack counts as made.{{#if cards}} The attacker takes back {{and cards}}, unused.{{/if}}'
battle-unfought: '{{place}}: no shot is fired'
story-evaded: 'The {{attacker}} attack {{place}}, and find that the {{defender}} have gone.'
story-cancelled: 'The {{defender}} have prepared a new line {{at place}}, and the offensive of the {{attacker}} comes to nothing.'
fate-unfought: 'made, but it came to no fire'
fate-ahead: 'kept for this combat, in case the choice arises'
forecast-card: 'Counted: {{card}} ({{join effects "; "}}).'
forecast-may-evade: 'The Russians here may evade before the combat (P27). The figures take it that they stay.'
forecast-free-hold: 'Here a beaten defender may stay at no cost (Z61), and the figures take it that they do.'

# The board page
tap-evade: 'Evade'
tap-stand: 'Stay and fight'
tap-evade-always: 'Always evade'
tap-evade-here: 'Evade if attacked here'
tap-stand-here: 'Don''t evade here'
tap-use-none: 'Use no combat cards'
tap-defend-here: 'Defend here with combat cards'
tap-losses-first: 'Choose who takes losses first'
tap-hold-free: 'Hold, at no cost'
tap-hold-if-beaten: 'If beaten, hold and lose a step'
tap-retreat-if-beaten: 'If beaten, retreat this way'
pick-reach: 'How far?'
reach-one: 'Into the defending space'
reach-farthest: 'As far as is lawful'

# The Near East, and the optional corps
quota-br_sr: 'Only one British or Australian corps a turn may go to or from the Near East by sea or by way of the reserve.'
quota-ru_sr: 'Only one Russian corps a turn may redeploy to or from the Near East.'
quota-cp_sr: 'Only one corps a turn that isn''t Turkish may redeploy to or from the Near East.'
quota-ru_march: 'Only one Russian corps a turn may move, retreat or attack between the Caucasus and Poti or Grozny.'
caucasus-shut: 'Since the fall of the Tsar, no unit moves, retreats or attacks between the Caucasus and Poti or Grozny. One corps a turn may still redeploy.'
no-crossing: '{{unit}} can''t redeploy to or from the Near East this way. By sea or by way of the reserve, the only western corps that can are British and Australian ones, and no Russian army can at all.'
ban-homebound: '{{unit}} entered at home, so it can''t enter or attack {{place}}.'
ban-cavalry: '{{place}} is in the Near East, which {{unit}} never enters or attacks.'
poles-need-warsaw: 'While the Allies control Warsaw, {{unit}} can''t be restored or rebuilt.'
note-homebound: 'Having entered at home, {{force}} will keep out of the Near East (N5).'

# For a game in progress
changed-combat: '"use" names every combat card. The question about cards comes only where a card might fit, and choices that are sent with an answer now hold for that combat alone, in place of further questions.'
changed-limits: 'The referee now keeps the Near East''s quotas and control by the Arab Northern Army, and the limits on units that live on an ally''s supply. Corps that have crossed this turn count toward the quotas. An army that entered at home keeps out of the Near East, unless it is there already.'
