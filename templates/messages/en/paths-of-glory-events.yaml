# What each event does, for a player's sheet
guns-of-august: The fort of Liege falls and ge1 and ge2 move in. They and ge3 may attack at no cost.
race-to-the-sea: The Central Powers may stop in Amiens, Calais and Ostend.
oberost: Germans may attack Russian forts.
falkenhayn: Ends Moltke, and allows Place of Execution.
hindenburg: Germany owes no more offensives. Allows U-Boats Unleashed, Hoffmann and the offensives of 1918, and bars Place of Execution.
hoffmann: The Central Powers add 1 to their roll for a mandated offensive.
entrench: Armies of both sides may entrench. As it is played, one army gets a trench ("place trench in SPACE").
landwehr: Restores German units for up to 2 RP ("restore UNITS").
paris-taxis: Restores one French army in or next to Paris ("restore ARMY").
russian-cavalry: Two cavalry corps join a Russian army ("place cavc in SPACE").
czech-legion: Brings czl, and one eliminated ahc is out for good.
polish-restoration: Brings 3 plc.
sinai-pipeline: Allied attacks out of Sinai are at no penalty, and Allenby's army may enter at Alexandria.
eastern-army: '"place" says where. If it enters at home, it keeps out of the Near East.'
salonika: Opens Salonika to up to three brc or frc ("redeploy UNITS from PLACE to salonika"). It counts as a redeployment, and ends beach landings.
war-in-africa: The Allies give up a British corps for good, or else 1 VP.
blockade: Each winter turn ends with −1 VP.
high-seas-fleet: '+1 VP, unless the next Allied action is Grand Fleet.'
grand-fleet: High Seas Fleet scores nothing.
u-boats: Until Convoy, Britain loses 1 RP a turn and no US reinforcements come.
convoy: Ends U-Boats Unleashed.
zeppelin-raids: Britain loses 4 RP at the end of this turn.
rathenau: Until Independent Air Force, Germany gains 1 RP a turn.
air-force: Walter Rathenau gives no RP.
influenza: This turn, neither side may play a card for replacements.
sixtus-affair: A die gives −1 VP on 1 to 3, and +1 VP on 6.
spy: You see the enemy's hand. Write no operations under it, and you are asked for them after you have looked.
landships: Allows Royal Tank Corps.
yanks-and-tanks: In this action, each attack with a US unit has +2.
kerensky: In this action, one Russian attack on Austro-Hungarians, Bulgarians or Turks has +2 ("use ap45" under it).
brusilov: In this action, each attack with a Russian unit has +1. One that meets no Germans may ignore the trench ("use ap46" under it).
lloyd-george: This turn, the British can't attack Germans in a level 2 trench, unless an offensive of 1918 is used.
stavka-timidity: This turn, Russians can't attack a trench that only Germans hold.
french-mutiny: France owes no more offensives. In a turn that calls for one, a French attack in France, Belgium or Germany gives +1 VP, unless all the French attackers stand with US units.
zimmermann: Allows Over There from the next turn.
fourteen-points: The Central Powers may no longer offer peace.
over-there: US reinforcements may come, and each Allied play for replacements adds 1 US RP.
tsar-takes-command: Leads to Fall of the Tsar.
fall-of-the-tsar: As it is played, +1 VP, or +3 if Romania is neutral. Activating a space for attack costs 1 more for each Russian unit in it after the first. Romania can't enter.
bolshevik-revolution: Russia owes no more offensives, and keeps at most 1 RP a turn.
russian-desertions: Reduces up to four Russian units ("reduce UNITS from PLACE").
brest-litovsk: Russians don't attack, stack with allies or go beyond the eastern front, and any that are so placed are lost. Only Turks attack them, in the Near East. The Central Powers need 11 VP at the end.
great-retreat: This turn, Russians who are attacked may fall back one space before any fire ("evade").
haig: This turn, entrenched Germans in France, Belgium or Germany hold against the British at no cost, unless an offensive of 1918 is used.
sud-army: In each action, one space with one Austro-Hungarian unit, German corps and no other army costs 1 OPS less.
eleventh-army: The space of ge11 costs at most 1 OPS for each army in it.
moltke: Until Falkenhayn, a Central space in France or Belgium costs 1 OPS for each unit in it.
everyone-into-battle: This turn, any Allied space in Italy, France or Belgium costs 1 OPS.
gives-units: Brings {{units}}.
gives-entry: '{{nation}} enters the war.'
gives-vp: '{{signed vp}} VP.'
gives-status: War status +{{status}}.
gives-ops: Gives {{ops}} OPS too.

# Why an event can't be played
no-event: '{{card}} can''t be played as an event now. {{join reasons " "}}'
needs-card: '"{{other}}" must be played first.'
barred-by-card: '"{{other}}" has been played.'
needs-earlier-turn: '"{{other}}" must have been played in an earlier turn.'
past-last-turn: Its last turn was turn {{last}}.
needs-second-turn: It must wait for turn 2.
needs-first-action: It is an event only in the war's first action.
needs-war: '{{nation}} is not yet at war.'
needs-neutral: '{{nation}} is already at war.'
needs-unreinforced: '{{cap (the nation)}} has had its reinforcements this turn.'
needs-no-entry: A neutral has already been brought into the war this turn.
needs-status: The combined war status must be {{needed}} or more, and is {{now}}.
needs-russian-count: The Central Powers must hold {{needed}} VP spaces in Russia. They hold {{now}}.
needs-exhaustion: The combined war status and the Central Powers' VP spaces in Russia must add up to {{needed}}, and come to {{now}}.
needs-russian-gain: The Central Powers must hold {{needed}} VP spaces in Russia, or all but Baku. They hold {{now}}.
needs-moltke: Before turn 3 it needs Moltke to have been played.
needs-forts: It is for a combat while a fort stands in {{or where}}.
needs-berlin: Berlin must be yours, and in supply.
needs-taxi-army: No reduced French army is in or next to Paris.
needs-stables: No supplied Russian army stands alone in Russia, outside the Near East.
needs-warsaw: The Central Powers must hold Warsaw.
needs-no-sr: It counts as a redeployment, and your last action was one.
needs-salonika: Salonika must be yours, and have room.
needs-expedition: No brc or frc can sail from the reserve or a port.
needs-sortie: It answers High Seas Fleet, in the very next action.
needs-mobilization: The Allies are past mobilization.
needs-no-total-war: The Central Powers are at total war.
needs-offensive: Michael, Blucher or Peace Offensive must be used first.
needs-no-offensive: An offensive of 1918 has been used.
needs-convoy: The U-boats bar it until Convoy.

# Refusals and warnings
no-adjust: '"adjust" is no longer an order, since the referee applies every card itself. Leave this line out. To correct the position, propose the change with "suggest edit".'
no-such-choice: '{{card}} offers no such choice. Your sheet says what it does.'
misplaced-reduce: '"reduce" goes only under the event Russian Desertions. In a combat, name your steps with "losses".'
misplaced-remove: '"remove" is only the Allied answer to War in Africa.'
no-free-attack: Your armies are activated for attack at no cost, and you order no attack. The action will end without one.
one-trench: 'Only the event Entrench places a trench, and it places one and nothing else: "place trench in SPACE".'
bad-trench: The trench needs a space with a supplied army of yours and no trench.{{#if where}} It can go to {{or where}}.{{/if}}
landwehr-germans: Landwehr restores only German units.
landwehr-spent: Landwehr gives {{limit}} RP, and too little is left for {{unit}}. An army's step costs 1 and a corps' ½.
taxis-one-army: Paris Taxis restores one reduced French army, in Paris or a space linked to it.
cavalry-together: 'Russian Cavalry puts both its corps in one space, with one line: "place cavc in SPACE".'
bad-stable: The cavalry joins a supplied Russian army that stands alone in Russia, outside the Near East. It can go to {{or where}}.
salonika-corps: Only brc and frc go to Salonika by this card, from the reserve or from another Allied port.
salonika-full: Salonika holds three units, and has no room for this one.
salonika-only: This card redeploys only {{into place}}.
salonika-empty: Salonika must send one to three corps. Add a line such as "redeploy brc from reserve to salonika".
dormant: The units {{at place}} do nothing while their nation is neutral.
africa-one-corps: 'Give one answer: "remove brc from PLACE" for one British corps, or "remove none".'
africa-full-corps: A reduced corps may go only if you have no full brc on the map or in the reserve.
desertions-limit: Russian Desertions reduces at most {{limit}} units, each of them Russian and at full strength.
not-full: No full unit of that kind is left to reduce {{at place}}, which holds {{and there}}.
ban-influenza: After Influenza, no card is played for replacements this turn.
ban-lloyd-george: This turn Lloyd George forbids British units to attack Germans in a level 2 trench, as {{at place}}.
ban-stavka: This turn Stavka Timidity forbids Russian units to attack a trench that only Germans hold, as {{at place}}.
ban-russians-abroad: After Brest-Litovsk, Russians keep to Russia, Germany, Austria-Hungary, Turkey and Romania, and {{place}} is in none of them.
ban-russians-apart: After Brest-Litovsk, Russians and other Allied units never meet, not even in passing, so {{place}} is barred.
ban-russians-attacking: After Brest-Litovsk, Russians don't attack.
ban-attacking-russians: After Brest-Litovsk, the Russians {{at place}} can't be attacked. Only Turkish units alone may attack Russians, in the Near East.
mutiny-warning: The French army is in mutiny this turn, so this attack gives the Central Powers 1 VP.
cost-by-cards: '{{item}} by {{and cards}}'
no-peace-terms: This game is played without peace terms. The option "peaceTerms" allows them in a new game.
peace-barred: After 14 Points, the Central Powers can't offer peace.
peace-not-ahead: You may offer peace only with the VP marker at {{needed}} or {{#if isCentral}}more{{else}}less{{/if}}, and it is at {{num vp}}.
peace-answers: 'Give one answer: "peace accept" or "peace refuse".'
no-offer: No offer of peace is waiting for an answer.
a-peace-move: offer, accept or refuse

# Orders and questions
order-trench: Place a trench {{at place}}
order-reduce: Reduce {{and force}}
order-remove: '{{#if force}}Give up {{and force}} for good{{else}}Keep every corps, and yield 1 VP{{/if}}'
order-peace-offer: Offer peace
order-peace-accept: Accept peace, and end the game in a draw
order-peace-refuse: Refuse peace
ask-africa: 'The war in Africa takes one British corps for good, or else gives the Central Powers 1 VP. Answers: {{#if answers}}{{join answers "; "}}; {{/if}}"remove none".'
offer-remove: '"remove {{counter}} from {{space}}"'
default-africa: You keep your corps, and the Central Powers gain 1 VP.
ask-peace: The {{side}} offer peace. "peace accept" ends the game in a draw. After "peace refuse" they throw a die, which may win them 1 VP, or on a 6 lose them 1.
default-peace: The offer is refused.
task-in-mutiny: '{{task}} The French army is in mutiny: this turn, its first attack in France, Belgium or Germany gives +1 VP, unless all its attackers stand with US units.'
duty-mutiny: none, but the French army is in mutiny, and its attack may cost 1 VP
help-choices: 'Under an event that offers it: place trench in SPACE; restore UNITS; redeploy UNITS from PLACE to salonika; reduce UNITS [from PLACE]. Example: place trench in koblenz'
help-answers: 'peace offer, as an action, where the game has peace terms. When asked: peace accept; peace refuse; remove brc from PLACE; remove none. Example: remove brc from reserve'
tap-choice: Choose for {{card}}
tap-remove: Give up a British corps

# Reports
verdict-peace: The war ends in a negotiated peace. The game is a draw.
note-in-force: '{{card}} is in force ({{rule}}). {{effect}}'
note-vp: '{{card}}: {{signed change}} VP.'
note-rp: '{{card}}: {{signed amount}} RP for {{pool}}.'
note-eliminated: '{{card}}: {{force}} {{at place}} is destroyed.'
note-removed: '{{card}}: {{force}} {{at place}} is out of the game for good.'
note-reduced: '{{card}}: {{force}} {{at place}} is reduced.'
note-entrenched: The {{side}} get a level 1 trench {{at place}}.
note-fort: The fort of {{place}} is destroyed.
note-peace-offer: The {{side}} offer peace (O3).
note-peace-accept: The {{side}} accept peace.
note-peace-refuse: The {{side}} refuse peace.
rp-event: '{{pool}}: {{card}}'
title-peace: The peace die
log-peace: 'The {{side}} gain 1 VP on {{needed}} or less, and lose 1 on a 6: {{#if change}}{{signed change}} VP{{else}}nothing changes{{/if}}.'
story-scored: '"{{title}}" tells, and the {{side}} have the good of it.'
story-gone: '"{{title}}" takes {{and force}} out of the war.'
story-worn: '"{{title}}" thins the ranks of {{and force}}.'
story-peace-offer: The {{side}} put out feelers for peace.
story-peace-refuse: The {{side}} will hear nothing of peace, and the war goes on.
story-peace-signed: The guns fall silent. Peace is signed, with neither victor nor vanquished!

# Sheets
hand-combat: 'No event. {{use}}'
gives-in-combat: 'In a combat: {{effects}}.{{#if conditions}} {{join conditions " "}}{{/if}}'
hand-playable: Playable now. {{join effects " "}}
hand-unplayable: 'Not now: {{join reasons " "}} ({{join effects " "}})'
track-us: US entry
track-russia: Russian capitulation
track-stage: '{{#if last}}"{{last}}" has been played.{{else}}Not begun.{{/if}} {{#if next}}{{#if reasons}}Next is "{{next}}". {{join reasons " "}}{{else}}"{{next}}" is now allowed.{{/if}}{{else}}The track is at its end.{{/if}}'

# What revision 2 changed
changed-cards: The referee now applies every card itself, with its conditions, and keeps the US entry and Russian capitulation tracks. Your sheet lists the events in force, and says which of your cards can be events now.
changed-adjust: '"adjust" is refused, and "suggest edit" corrects a position. An "adjust combat" with a card, among your standing orders or under an attack still to come, has become "use" of that card.'
changed-lasting: 'Lasting events that were already played apply from now on, and what an event did as it was played is not done again. VP or RP that were declared this turn for such an event, as for Blockade or Rathenau, have been taken back, and the referee counts them at the turn''s end. If replacements have begun, the RP that you have yet to spend now include this turn''s events, declared or not. High Seas Fleet scores after the Allied action that follows it, unless that is over. If Salonika was played and the neutral Greek corps are not on the map, they are set up.'
