a-building: building
a-climate: climate
a-commander: commander
a-good: good
a-land-unit: land unit
a-mercenary: mercenary unit
a-native-list: list of natives
a-perk: perk
a-place: place
a-province: province
a-regular: regular land unit
a-sea-zone: sea zone
a-seat: seat
a-tactic: tactic
a-terrain: terrain
a-water: kind of water
a-weather: weather
bad-id: an id has only lower-case letters, digits and _
reserved-id: this word is reserved; choose another id

# Scenarios
too-few-nations: a game needs at least two nations
kept-for-natives: '"{{id}}" is kept for the natives of grey provinces'
nation-and-state: '{{id}} is both a nation and an AI state'
twin-zones: '{{first}} has the number {{number}} too'
city-border: a city borders only its own province and sea zones, and {{other}} is neither
city-apart: '{{id}} must border its province'
not-its-province: '{{province}} is not a province whose city is {{id}}'
not-its-city: '{{city}} is not a city whose province is {{id}}'
over-mountains: '{{one}} borders {{other}} across mountains'
no-border: '{{one}} doesn''t border {{other}}'
not-in-order: '{{id}} is missing from the order of losses'
mercenary-afloat: a mercenary is a land unit
no-steps: a land unit needs steps
ratios-fall: ratioFrom must rise from row to row

# Positions
nothing-owned: 'nobody owns anything; give "base: opening" or "base: empty"'
relation-key: a key is two nations in alphabetical order, such as england-france
army-key: a key is a nation and a slot from 1 to {{most}}, such as france-1
bare-sea: a sea zone has nothing but "units"
misplaced-unit: '{{unit}} can''t stand here: only cities have garrisons, and armies go in "armies"'
ships-in-army: an army holds only land units; ships go in "spaces"
foreign-commander: '{{id}} serves another nation'
leads-already: '{{id}} already leads {{first}}'
