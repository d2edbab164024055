task: Send your companies to the crossings.
fallback: Your companies stay in camp.
send: Send {{count}} {{plural count "company" "companies"}} {{into place}}
yield: Give way to a force that is larger by {{gap}} or more
too-many: This sends {{sent}} {{plural sent "company" "companies"}}, and you have {{left}} left. Send fewer.
taken:
  - "{{army}} takes {{place}}."
  - "{{place}} falls to {{army}}."
stalemate: Neither army gains {{place}}.
gold: "{{army}} finds the gold {{at place}}."
volley: "{{army}} destroys {{destroyed}}"
companies: Companies
primer: >-
  Each round, both armies secretly send companies to the crossings. In a battle each company destroys an enemy company
  on a throw of 1 to 3. The army with more left takes the crossing and scores a point. Gold is hidden at one crossing,
  and gives 2 more points to whoever holds it at the end.
help-send: '"send 4 to Reedford" sends companies to a crossing for this round.'
help-yield: '"yield 3" is a standing order: give way without a fight to a force that is larger by 3 or more.'
