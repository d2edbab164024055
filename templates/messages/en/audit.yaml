whole-table: The whole table
luck-none: '{{who}}: no dice thrown yet.'
luck-hits: '{{who}}: {{scored}} {{plural scored "hit" "hits"}} from {{dice}} {{plural dice "die" "dice"}}, against {{num expected}} expected (z = {{signed z}}). {{verdict}}'
luck-faces: '{{who}}: a mean face of {{num mean}} on {{dice}} {{plural dice "die" "dice"}} of {{range}}, against {{num expected}} expected (z = {{signed z}}). {{verdict}}'
too-few: Too few dice to call it luck.
average: About average.
bit-lucky: A little lucky, as is common.
bit-unlucky: A little unlucky, as is common.
lucky: Lucky. Fair dice do this for about one player in 40.
unlucky: Unlucky. Fair dice do this to about one player in 40.
very-lucky: Very lucky. Fair dice do this for about one player in 700.
very-unlucky: Very unlucky. Fair dice do this to about one player in 700.
bit-high: A little high, as is common.
bit-low: A little low, as is common.
high: High. Fair dice do this for about one player in 40.
low: Low. Fair dice do this to about one player in 40.
very-high: Very high. Fair dice do this for about one player in 700.
very-low: Very low. Fair dice do this to about one player in 700.
