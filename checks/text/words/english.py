"""English word lists. Cues are regular expressions over lower-case text, matched as whole words."""

STOP = frozenset(
    """a an the this that these those it its it's itself they them their theirs they're they'll they've he she his her him
    i i'm i've i'd i'll me my mine we we're we've we'd we'll us our ours you you're you've you'd you'll your yours yourself
    am is are was were be been being do does did done doing have has had having will would shall should can could may might
    must of in on at to for from by with as into onto over under about around through across between among per via than then
    and or but so if because since while whereas although though yet also too very just only even still really quite rather
    there here what which who whom whose when where why how all any each every some such both either other another own same
    more most much many less up down out off again once well now ever already else etc one ones thing things something anything
    get gets got getting go goes went gone going come comes came let lets let's like way ways lot lots bit actually simply
    however meanwhile instead roughly approximately nearly almost usually typically normally often generally mainly mostly
    according said says say please yes ok okay s vs whether whatever whenever within upon themselves""".split()
)
NEGATIONS = frozenset(
    "not no never none nothing nobody neither nor without cannot avoid avoids avoided lacks lack except forget abolish abolished abolishes scrapped skip skips waives waived forgoes".split()
)
PLURALS = dict(
    pair.split(":")
    for pair in """leaves:leaf knives:knife shelves:shelf halves:half loaves:loaf calves:calf wolves:wolf mice:mouse lice:louse
    children:child feet:foot teeth:tooth geese:goose women:woman men:man lenses:lens buses:bus gases:gas canvases:canvas
    irises:iris cacti:cactus fungi:fungus larvae:larva viruses:virus""".split()
)
CLAUSE_WORDS = frozenset(
    "and but so because since while whereas although though yet which unless if when until".split()
)

# Words that say little about what a sentence claims.
LIGHT = """make take give put keep use need want see look find know think tell try good great best better right little big
    new time people work help mean turn run set start first last next long small sure worth real whole full part kind
    sort type case point place fact reason idea today day week year month love nice happy glad notice hear read learn
    congratulation team company figure data study research report survey test found show recommend advise suggest note"""

NUMBERS = {
    word: value
    for value, word in enumerate(
        "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen "
        "seventeen eighteen nineteen".split()
    )
} | {word: 20 + 10 * step for step, word in enumerate("twenty thirty forty fifty sixty seventy eighty ninety".split())}
SCALES = {
    "dozen": 12,
    "hundred": 100,
    "thousand": 1e3,
    "k": 1e3,
    "million": 1e6,
    "billion": 1e9,
    "bn": 1e9,
    "trillion": 1e12,
}
FRACTIONS = {"half": 2, "third": 3, "quarter": 4, "fifth": 5, "sixth": 6, "eighth": 8, "tenth": 10}
_MONTH_NAMES = "january february march april may june july august september october november december".split()
MONTHS = {form: number for number, name in enumerate(_MONTH_NAMES, 1) for form in (name, name[:3])} | {"sept": 9}

# Phrase -> value, unit, and whether it is too loose to accuse.
IDIOMS: dict[str, tuple[float, str, bool]] = {
    "three-quarters of an hour": (45, "minutes", False), "hour-and-a-half": (90, "minutes", False),
    **{word: (value, "", True) for value, word in enumerate("second third fourth fifth sixth seventh eighth ninth tenth".split(), 2)},
    "quarter of an hour": (15, "minutes", False), "three quarters of an hour": (45, "minutes", False),
    "half-hour": (30, "minutes", False), "half hour": (30, "minutes", False), "half-hourly": (30, "minutes", False),
    "fortnight": (2, "weeks", False), "fortnightly": (2, "weeks", False), "every other week": (2, "weeks", False),
    "every other year": (2, "years", False), "every other day": (2, "days", False), "every other month": (2, "months", False),
    "hourly": (1, "hour", True), "daily": (1, "day", True), "weekly": (1, "week", True), "monthly": (1, "month", True),
    "yearly": (1, "year", True), "annually": (1, "year", True), "annual": (1, "year", True), "quarterly": (3, "months", True),
    "once": (1, "", True), "twice": (2, "", True), "pair": (2, "", True), "couple": (2, "", True),
    "double": (2, "x", True), "doubles": (2, "x", True), "doubled": (2, "x", True), "doubling": (2, "x", True),
    "triple": (3, "x", True), "triples": (3, "x", True), "tripled": (3, "x", True),
    "half": (50, "%", True), "halves": (50, "%", True), "halved": (50, "%", True), "halve": (50, "%", True),
    "noon": (12, "o'clock", True), "midday": (12, "o'clock", True), "midnight": (0, "o'clock", True),
}  # fmt: skip

BEFORE_FIGURE = {
    "max": "up to|at most|no more than|not more than|no (?!low|few|short|small|cold|young|light|cool|thinn|narrow|shallow)\\w+er than|as (?:many|much|long|high) as|maximum(?: of)?|max|within|inside|under|below|less than|fewer than|(?:low|short|cold|small|light|cool|young)er than|<|≤",
    "min": "at least|start(?:s|ing)? (?:at|from)|no (?:less|(?:low|few|short|small|cold|young|light|cool|thinn|narrow|shallow)er) than|minimum(?: of)?|over|above|more than|exceed(?:s|ing)?|upwards of|beyond|past|(?:high|long|hott|larg|bigg|heavi|warm|old|great)er than|>|≥",
    "rough": "about|around|roughly|approximately|approx\\.?|nearly|almost|some|close to|just (?:under|over)|~",
}
AFTER_FIGURE = {
    "max": "or (?:less|fewer|below|lower|under|colder|shorter)|at most|max|maximum|tops",
    "min": "or (?:more|above|higher|over|longer|older|warmer)|and (?:up|above|over)|plus(?! \\W?\\d| an?\\b)|at least|minimum",
    "rough": "or so|ish",
}

CUES = {
    "false_negation": r"(?:not|cannot|\w+n't) (?:go|be|rise|fall|drop) (?:above|over|below|under)|no \w+er than|none of (?:\w+ )?others?|not (?:only|just)|no (?:\w+ ){1,4}(?:\w+(?<!nev)(?<!ov)er(?= (?:to|for|on|than)\b)|more|less)|(?:nobody|no one|nothing) else|no other|(?:not|cannot|\w+n't)(?= [\w ']{1,50} until)|^(?:and )?no(?=,)|no (?:\w+ ){0,3}(?:\w+er|more|less|as \w+)\b(?: \w+){0,4} (?:than|as)|not bad|no wonder|no problem|no doubt|why not|no matter|no small|if not",
    "soft_negative": r"(?<!feel )free|(?!harm)\w{3,}less|un(?!der|it|til|i)\w{4,}|non-?\w+|seldom|rarely|hardly|barely|scarcely|few|little|only|stops?|stopped|prevents?|skips?|waived?|dropped|ban(?:s|ned)?|forbid\w*|prohibit\w*|off|except\w*|exclud\w+|fails?|failed|refuses?|keep \w+ (?:away|out)|away|bad|poor|wrong|harm(?!less)\w*|damag\w+|ruins?|zero|forget|too|leaves? (?:\w+ )?out|steer clear|closed|closes|shut|against|out of|permanent\w*|for good|offline|\w*proof|resist\w*|nowhere|unless|until|hates?|dislikes?|risk\w*|toxic",
    "hedge": r"may|might|could|perhaps|possibly|reportedly|supposedly|allegedly|(?:is|are|often|widely) (?:said|thought|believed|claimed|described|sold|reported|rumou?red|credited)|said to|some (?:say|people|\w+ (?:say|claim|swear|believe))|claims?|claimed|advertis\w+|reckons?|maintains|insists?|argues?|pitch\w+|promis\w+|heard|hear|popular|folk|swear by|rumou?r\w*|touted|belief|believes?|thinks?",
    "report": r"according to|says?|said|reports?|reported|found|finds|shows?|showed|states?|stated|claims?|claimed|notes?|noted|estimates?|estimated|measured|recorded|logged|recommends?|advises?|suggests?|warns?|argues?|writes?|wrote|told|tells|puts?|counts?|calculates?|reckons?|concluded?|observed?|credits?|advertises?|maintains|insists?|points? out|per(?! \w+ (?:a|per)\b)|data|figures|survey|study|tests?|tested|testing|trials?|research|poll|advice|guidance|reviewed|interviewed|traced|attributes|clocked|saw|timed|cites?|source",
    "speech": r"says?|said|saying|wrote|writes?|written|write|told|tells?|puts? it|words|quot(?:e|es|ed|ing)|warns?|warned|advice|advises?|admits?|explains?|explained|adds?|added|notes?|noted|line|sentence|promise|states?|stated|reads|according to|asks?|insists?|argues?|remark\w*|comment\w*|mention\w*|describe[sd]|sums? (?:it )?up|announce\w+|declare[sd]|recalls?|post|motto|verdict",
    "hearsay": r"(?:you|you've|have|may have|might have|often|ever) (?:heard|hear|seen|read)|people (?:say|ask|tell)|myth|saying goes|if you(?:'ve| have)? (?:ever )?(?:said|think|thought)|stop (?:saying|writing|asking)|(?:reply|comment|type|search for) (?:with )?[\"“]",
    "contrast": r"however|but|yet|though|although|by contrast|in contrast|on the other hand|that said|even so|nevertheless",
    "dissent": r"nonsense|untrue|implausible|dubious|(?:is|are|was|proved) (?:simply |plain )?(?:wrong|false|a guess)|not so(?=,)|hard to believe|to the contrary|tell you otherwise|has been denied|withdrawn (?:its|the)|conflicts with|not borne out|sales talk|replies that|reply that|counter that|(?:far|much) too (?:high|low)|disput\w+|disagree\w*|contested|contests? (?:this|that|the|it)|folklore|not persuaded|unpersuaded|(?:evidence|support|proof) (?:\w+ ){0,3}(?:is|remains) (?:thin|weak|scant|mixed|lacking)|too small to|no sign of|conflicting|(?:trials|studies|results|figures|sources|accounts) conflict|not (?:be )?(?:described|backed)|contradict\w+|rejects? (?:this|that|the|it)|objects (?:to this|that (?:the|it|this|there|they))|objected|counters that|(?<!no )(?<!without )doubt\w*|s[ck]eptic\w*|unproven|unproved|unverified|unconfirmed|unsupported|unresolved|unsettled|unclear|unreliable|unrepresentative|unconvinced|inconclusive|anecdot\w+|misleading|(?:is|as) an? (?:\w+ )?myth|debated|debatable|(?:is|a matter of|under|ongoing|open to) debate|controvers\w+|criticis\w+|criticiz\w+|critics (?:\w+ )?(?:say|argue|point|call|note)|questionable|questioned|questions (?:this|that|the|whether)|challeng(?:es|ed) (?:this|that|the|by)|overstat\w+|exaggerat\w+|debunk\w+|refut\w+|dismiss\w+|(?:are|is|remains?) (?:divided|split|mixed)(?! (?:into|between|with|across|by))|mixed (?:results|evidence|reviews)|jury is|pinch of salt|grain of salt|open question|(?:no|little|thin|weak|scant|limited|not much) (?:\w+ ){0,2}(?:evidence|proof|support|consensus)|no (?:such|measurable|real|significant|clear) (?:effect|difference|benefit|change|gain|link)|(?:found|saw|seen|showed|made|makes|measured|recorded|find|see) (?:no|any)\b|(?:not|n't|never|nobody|no one) (?:\w+ ){0,3}(?:believe|accept (?:it|this|that)|audited|established|proven|proved|shown|settled|confirm(?:ed)?|verif(?:y|ied)|reproduced?|replicated?|convinced|certain|buy it|agree|hold up|stand up|isolated|be (?:repeated|presented|treated|quoted|relied)|say for sure|backed)|failed to (?:reproduce|replicate|confirm|find|show)|biased|at odds|begs? to differ|with caution|pushe?s? back|up in the air",
    "doubt": r"whether|only reflect|turns on|depends|vendor|own figure|(?:one|single|small|tiny) (?:\w+ )?(?:study|sample|test|trial|poll|survey|source)|provisional|preliminary|rests? on|comes? from|not|no|never|nobody|neither",
    "plan": r"plans? (?:to|on|for \d)|plans (?:an?|its)|(?:is|are|was|being) (?:\w+ )?(?:planning|planned|slated|proposed|pencill?ed|considering|designed but)|being (?:considered|developed|built)|planned|intends?|aiming to|hopes? to|hoping to|(?:proposes?|pledged) to|pencill?ed in|on the roadmap|in the works|under (?:consideration|construction|development|discussion)|upcoming|forthcoming|(?:is|are) next(?! to| door)|not yet|(?:has|have) yet to|(?:has|have) not (?:\w+ )?(?:started|begun|opened)|(?:will|due to|scheduled to|set to|expected to) (?:\w+ )?(?:open|launch|introduce|release|reopen|roll out)",
    "will": r"will|\w+'ll|going to|(?:is|are) to (?!say\b)\w+|(?:is|are) (?:\w+ )?(?:scheduled|promised|due(?! to (?:the|an?|its)\b))|aims? to|(?:expects?|expected|set|voted|agreed|decided) to",
    "later": r"next (?:year|month|spring|summer|autumn|fall|winter|season|quarter|release|version)|later this|this (?:spring|summer|autumn|fall|winter)|in the (?:spring|summer|autumn|fall|new year)|q[1-4]|soon|after that",
    "future": r"(?:is|are|'s|'re) (?:getting|adding|building|opening|bringing|launching|moving|gaining|to)|about to|on course|on track|in store|\w+'d|will|\w+'ll|won't|would|going to|plan(?:s|ned|ning)?|intend\w*|aim\w*|hop(?:e|es|ed|ing)|expect\w*|set to|due|should|soon|next|upcoming|coming|schedul\w+|slated|pencill?ed|lined up|on the way|on its way|in the works|roadmap|drawing board|propos\w+|promis\w+|yet|wants? to|consider\w+|looking to|working on|prepar\w+|future|later|to come|to follow|once|target\w*|voted|pipeline|horizon|ahead|waiting|await\w*|eventually|might|may|could|if",
    "done": r"congratulations on|now|already|has|have|had|\w+'ve|just|launched|opened|released|added|introduced|started|began|new|is live|up and running|today|since|was|were|available",
    "personal": r"i|i'm|i've|i'd|i'll|me|my|we|we're|we'd|we'll|we've|us|our|let's",
    "reader": r"you|your|yours|you're|you'll|you've|yourself|everyone|folks|anyone",
    "salutation": r"^(?:dear|hi|hello|hey) [\w &.'-]{1,40}[,!:]?$",
    "greeting": r"^(?:hi|hello|hey|dear|thanks|thank you|cheers|best|regards|sincerely|good (?:morning|news|luck)|happy|welcome)",
    "advice": r"^(?:(?:so|then|just|and|but|now|please|always|never|don't|do not|first,?|either way,?) )*(?:ask|be|book|bring|buy|call|check|choose|come|consider|dig|do|don't|drop|enjoy|find|follow|forward|get|give|go|grab|have|hold|join|keep|know|learn|leave|let|look|make|meet|mind|note|pass|pencil|pick|plan|plug|put|read|remember|reply|save|see|send|set|share|show|sign|spend|start|stay|stop|subscribe|swipe|tag|take|tell|think|treat|try|turn|use|visit|wait|watch|add|pack|pop|bookmark|imagine|say|skip|trust|resist|beware|worth)",
    "opinion": r"worth|love\w*|beautiful|favou?rite|amazing|great|nice|lovely|fun|boring|underrated|handy|good to|news|sounds|feels?|seems?|thank\w*|congrat\w+|here's|here is|that's|there's|this one|tip|tips|reminder|thread|lesson|question|story|matters?|friend|secret|trick|wins?|beats|everybody|nobody|today|tonight|this (?:week|weekend|morning)",
    "verb": r"^[a-z]{2,}s (?!(?:of|for|in|on|at|to|and|or|with|from|out|up|off)\b)[a-z]+ [a-z]+|\w+n't|(?:it|they|that|there|you)'(?:s|re|ll)|is|are|was|were|has|have|had|can|will|must|does|do|did|also|\w{2,}ed|\w{2,}[^s\W]s (?:an?|the|its|their|to|in|on|with|for|from|at|by|as|up|out|no|all|every|each|only|more|less)|(?!(?:for|on|in|at|of|to|from|with|by|and|or|about|before|after|off|through|into|over) )\w+ (?:an?|the|its|their|them)",
    "invitation": r"job|call|chat|slot|meeting|demo|webinar|coffee|spare|suit|borrow you|have you got|got \w+ minutes|your time|read|it takes|takes just|tonight|today|tomorrow|this (?:week|weekend|morning|evening)",
    "own_list": r"tips?|reasons?|things?|ideas?|steps?|lessons?|takeaways?|questions?|facts?|points?|rules?|mistakes?|habits?|picks?|bits?|myths?|words?|numbers?|parts?",
    "refers_back": r"^(?:she|he|they|her|his|their|the same|that (?:study|survey|test|report))|the same (?:\w+ )?(?:study|survey|test|report|lab|team|firm|group|trial|source)|(?:its|the) (?:\w+'s )?(?:study|survey|report|lab|laboratory|institute|researchers|testers|authors|trial|director|chair|spokes\w+)|ibid",
    "pronoun": r"^(?:it|its|they|their|this|these|there|here)",
    "claimed": r"they say|(?:promoted|sold|marketed) as (?:always|never|being)|(?:remedy|saying|belief) holds|(?:many|some) \w+ hold that|(?:shops|dealers|sellers|people) (?:often )?say|claim (?:that|to|it)|(?<!repair )(?<!insurance )(?<!damage )claims(?! (?:for|were|are|at|in|on|from|made|data|of)\b| ?[,.])|claimed|advertis(?!ed (?:rate|price))\w+|said (?:locally |by [\w' ]{1,40})?to|reputed\w*|supposed\w*|allegedly|rumou?r (?:has|is)|rumou?red|touted|swears?|brochure|legend (?:has|says)|bills [\w' ]{1,40} as|is believed|asserts?|marketed|billed as|presents? [\w' ]{1,40} as|credit(?:s|ed) [\w' ]{1,40} with|the theory|(?:often|widely|commonly|sometimes) (?:said|claimed|held|believed|repeated|recommended)|(?:makers?|sellers?|manufacturers?|vendors?|retailers?|fans|enthusiasts|advocates|supporters|proponents|some \w+|many \w+) (?:\w+ )?(?:says?|adds?|insists?|maintains?|believe|argues?|promises?)|insists?|press release|popular (?:belief|wisdom|tip|trick|advice)|conventional wisdom|tradition (?:has|holds)",
    "framing": r"^(?:i|we)(?:'ve| have| was| were| am|'m)? (?:\w+ ){0,3}?(?:see|saw|seen|read|noticed?|learn\w*|heard?|know|gather|understand)|love that|like that|now that",
    "additive": r"also|as well|fun fact|incidentally|by the way|originally|it was|once|is even|even has",
    "naming": r"called|calls?|known (?:\w+ )?as|(?:sold|listed|lists? [\w ]{1,30}|referred to|asks? for [\w ]{1,20}) as|nickname\w*|for short|aka|short for",
    "trial": r"^(?!.*\b(?:found|finds|show\w*|that)\b).*(?:tested|compared|surveyed|polled|examined|samples|ran (?:an?|its) [\w ]{0,20}(?:test|trial|survey|study))",
    "two_sided": r"(?:but|though|although|while|whereas|yet|however,?) [\w ',.-]{0,60}(?:says?|said|thinks?|found|finds?|reckons?|argues?|believes?|suggests?|saw|measured|puts?|reports?|showed|shows?|calls?|suspects?|cautions?|warns?)",
    "among": r"(?:of|among|across|all) (?:the |our |these )?(?:\d|three|four|five|six|seven|eight|nine|ten)",
    "condition": r"if|unless|otherwise|or else|(?<=, )or",
    "ruling_out": r"useless|keeps? [\w ]{1,30} from|un(?:suit|safe|avail|fit|necess|wise)\w*|in(?:eligib|compatib|advisab|effectiv)\w*|refus\w+|(?:left|leaves?|locked|kept|keep|stay|ruled?) (?:\w+ ){0,3}out|exclud\w+|ban(?:s|ned)?|forbid\w*|prohibit\w*|barred|off[- ]limits|apart from",
    "allowing": r"can|may|welcome|allowed|fine|safe(?:ly)?|good (?:fit|choice)|ideal|suits?|suitable|includ\w+|come with|accepts?|eligible",
    "scheduled": r"opens|starts|begins|arrives|launches|gets|comes|reopens|from",
    "on_the_contrary": r"the (?:opposite|reverse)|the same|complaints",
    "costless": r"(?<!feel )free",
    "bidding": r"^(?:[\w' -]{1,24}, )?(?:(?:please|always|never|just|so|don't|do not|time to) \w+|(?!\w+(?:s|ing|ed|ly|er|est) |(?:it|one|all|most|both|even|only|half|not|with|for|in|on|at|by|from|to|of|as|if|and|but|or|once|when|while|after|before|since|unlike|under|over|i|we|you|they|he|she|that|this|there) )[a-z]+ (?:an?|the|your|those|these|this|that|it|them|out|away|back|before|which|through|plenty|with))",
    "reasoned": r"because|since|as|so|or|is|are|was|were|has|can|will|must|(?!don't)\w+n't",
    "predicate": r" (?:(?!is |was )[a-z]+(?:[^s\W]s|ed)|won|beat|can|will)(?= \w)|(?<=[^s]s) (?:cure|cause|kill|prevent|contain|attract|repel|need|last|grow|live|eat)",
    "answered": r"(?:says?|said|claims?|claimed|holds?|believes?|credits?|advertis\w+|insists?|thought)\b.{10,160}?, (?:but|although|though|yet)",
    "surprise": r"did you know|would you believe|have you heard|guess what",
    "credited_kind": r"(?:according to|per|says?|going by|source:) (?:the |an? |one |its )?(?:\w+ )?(?:manufacturer|maker|vendor|university|government|ministry|regulator)s?(?:'s?)?(?: own)?(?: (?:data|figures|tests?|study|research))?|(?:manufacturer|maker|vendor|university|government)s?(?:'s?)? (?:own )?(?:data|figures|tests?|study|research|says?|reports?|recommends?|advises?|found)",
    "not_yet": r"yet|no date|but|plan\w*|not (?:\w+ )?(?:started|begun|opened)",
    "reassuring": r"safe(?:ly)?|fine|welcome|no (?:problem|trouble|worries)|harmless|feel free|go ahead|happily|ideal|perfect(?:ly)?|really well|no need",
    "warning": r"never|avoid\w*|damag\w+|ruins?|harm(?!less)\w*|toxic|poison\w*|rots?|dissolves?|wears? (?:down|out)|banned|forbid\w*|prohibit\w*|unsafe|danger\w*|unsuit\w*|poor(?:ly)?|crack\w*|do not|must not|should not|cannot|not allowed",
    "enumerating": r"there are|names?|lists?|gives?|has|have|offers?|identif\w+|comes? in|covers?",
    "own_word": r"(?:says|states|claims) that [\w ]{1,30} (?:has|have|makes?) no",
    "relative": r" ?(?:\w+ )?(?:less|more|fewer|extra|\w{3,}er than|(?:heavi|light|cheap|dear|long|short|earli|lat|fast|slow)er|short of|times)",
    "anecdote": r"(?!)",
    "comparison": r"than|compared|versus|vs",
    "ranking": r"than|compared?|versus|vs|against|\w{3,}est|(?:fast|slow|quick|bett|cheap|dear|long|short|high|low|larg|bigg|small|heavi|light|hard|soft|strong|warm|cool|old|young|earli|lat|few|easi)er|most|least|more|less|only|times|twice|half|prefer\w*|whereas|while|but",
    "outdoing": r"(?<!more )(?<!less )(?<!fewer )(?<!rather )(?<!other )than(?! \W?\d)|outlasts?|outperforms?",
    "rows": r"rows?|records?|results?|entries|matches|hits|items",
    "writing": r"your|post|comment|article|thread|wrote|hn|report|study|news",
    "guarantee": r"100 ?(?:%|percent)|guarantee[sd]?|works every time|never fails|risk[ -]free|foolproof|miracle cure|completely safe",
    "list": r"following|these|below|as follows",
    "recent": r"currently|right now|at the moment|at present|these days|as of (?:today|now)|(?:last|this|past) week|yesterday|(?:earlier )?today's|the other day|recently|just (?:launched|posted|announced|released|shipped|published)|days ago|this month",
    "summary_heading": r"key (?:findings|points|takeaways|facts)|summary|tl;?dr|in (?:brief|short)|at a glance|highlights|takeaways|abstract|conclusions?|bottom line|(?:short|quick) version|main (?:points|findings)|top line",
    "caveat_heading": r"before (?:you )?(?:hit send|quot\w+|repeat\w*|publish\w*)|(?:not|n't) (?:state|repeat|quote)|claims (?:under review|to)|notes on the evidence|caveats?|limitations?|limits of|disputed|contested|open questions|unresolved|uncertaint\w+|controvers\w+|disagree\w*|unverified|unproven|unsettled|doubts?|(?:not|n't) (?:\w+ ){0,2}(?:sure|settled|confirm\w*|know|verif\w+)|reliability|with (?:care|caution)|pinch of salt|small print|myths?|evidence is thin",
    "bibliography_heading": r"^(?:sources?|references?|works cited|bibliography|citations|footnotes|further reading|links|notes and sources|sources and \w+)$",
    "proposal_heading": r"^(?:recommendations?|proposals?|next steps|action items|suggested \w+|to-?do)$",
    "theme_heading": r"^(?:before|after|how|what|why|when|where|which|who|about|getting|our|your)",
    "plan_heading": r"roadmap|outlook|upcoming|what's next|coming|future|planned|plans|next|ahead",
    "credit_line": r"^(?:sources?|via|credit|data|ref|reference)\s?:|^[—–―]",
}  # fmt: skip

BEFORE_A_NAME = "The|A|An|In|At|As|On|For|From|But|Dr|Prof|Professor|Mr|Mrs|Ms|According|Source|Sources|Per|Both|Dear|Founder|Director|Chair|Captain|Ranger"
SPEAKS_BEFORE = r"^as|according to|per|source:|says|said|\(|—|dr|dr\.|(?:study|survey|report|data|figures|research|tests?|trial|poll|advice|analysis|going) (?:from|by)"
SPEAKS_AFTER = (
    r"(?:'s? (?:\w+ )?(?:study|survey|data|figures|tests?|report|advice|count|records|analysis|research|poll|measurements|audit)|(?:,[^,]{1,60},)? (?:also )?(?:says|said|found|finds|reports|reported"
    r"|recommends|advises|argues|warns|claims|notes|estimates|measured|told|writes|wrote|disagrees|puts? it|suggests"
    r"|counted|logged|recorded|tested|surveyed|rates|rated|states|calculates|reckons|disputes|advertises|insists))\b|: [\"“]"
)

# The last word of an organisation's name, and what a draft may call such an organisation.
ORGANISATIONS = """university institute laboratory lab labs association society council agency commission authority guild
    alliance federation foundation trust centre center school college department ministry office bureau board union club
    research analytics magazine journal review survey census index registry group company ltd inc service services
    press times news clinic hospital museum network project consortium observatory academy
    conservancy inspectorate league cooperative panel workshop chamber conservatoire courier gazette quarterly register"""
KINDS = {
    "maker": "manufacturers?|makers?|vendors?",
    "academic": "universit(?:y|ies)|academics?",
    "government": "government|ministry|health (?:department|authority|office)|regulators?",
}

# Words of which a fact means just one
SIBLINGS = (
    "monday tuesday wednesday thursday friday saturday sunday",
    "weekday weekend",
    "spring summer autumn winter",
    "red blue green yellow black white brown",
)

# What a subject has, rather than what a subject is.
ASPECTS = """about access advice analysis appendix application approach availability background basic benefit best budget buy care
    case category chapter characteristic check choice choose clean comparison compare condition consideration contact content context
    control cost coverage data date definition description design detail diet difficulty dimension distance durability duration
    effect environment equipment evidence example facility fact faq feature fee feed finding food frequency general glance goal guide
    habit handle health height history hour how humidity id impact index information install installation introduction issue item kind
    length level life lifespan light list location maintenance management market material measure method methodology misc model
    name need note number option other overview page shortlist thanks related acknowledgement part prospect performance period plan practice preparation prevention price pricing problem
    process product profile pro con purpose quality question answer range rate rating reception record repair report requirement research result
    review risk route rule safety scope season section service setup sign size source spec specification status step storage store
    structure subject summary support table temperature term test time timing tip tool topic total traction treatment trouble
    troubleshooting type usage use value variety warning water watering weight width spring summer autumn fall winter yes no"""
