"""Everyday English words of like and opposite meaning. A line is a group; `|` parts a group from its opposite."""

GROUPS = """
increase rise rose risen raise grow grew grown climb jump leap leapt boost soar gain surge | decrease fall fell fallen drop reduce reduction cut lower decline shrink shrank trim shave slash dip slide lessen
high higher highest tall top | low lower lowest bottom
large larger largest big bigger biggest huge great greater greatest | small smaller smallest tiny little compact
long longer longest lengthy lengthen extend | short shorter shortest brief shorten
fast faster fastest quick quicker quickest quickly rapid swift speedy prompt | slow slower slowest slowly gradual sluggish
early earlier earliest sooner | late later latest
cheap cheaper cheapest inexpensive affordable | expensive dear dearer dearest costly costlier costliest pricey pricier priciest
easy easier easiest easily simple simplest straightforward | difficult hard harder hardest tricky tough toughest demanding
hot hotter hottest warm warmer warmest warmth heat | cold colder coldest cool cooler chilly chill
wet wetter damp moist humid soggy moisture | dry drier driest dried arid
heavy heavier heaviest | light lighter lightest lightweight
strong stronger strongest sturdy robust strengthen durable | mild milder mildest weak weaker weakest fragile weaken delicate flimsy
bright brighter brightest sunny | dark darker darkest dim shade shady
loud louder loudest noisy noisier noisiest | quiet quieter quietest silent
thick thicker thickest | thin thinner thinnest
wide wider widest broad | narrow narrower narrowest
deep deeper deepest | shallow shallower
soft softer softest soften | firm stiff stiffer rigid harden
tight tighter tighten | loose looser loosen slack slacken
smooth smoother finely | rough rougher bumpy coarse
steep steeper steepest | flat level gentle
old older oldest | young younger youngest newer newest
busy busier busiest crowded | empty emptier deserted
better best improve improvement excellent ideal good great | worse worst worsen poor bad
safe safer safest safely harmless | dangerous unsafe hazardous hazard risky harmful toxic poisonous poison
allow permit permitted welcome admit accept | ban forbid forbidden prohibit bar refuse
include inclusive cover | exclude omit
require required mandatory compulsory obligatory | optional voluntary
open opening reopen | close closed shut
before beforehand prior | after afterwards
inside indoor indoors interior | outside outdoor outdoors exterior
attract lure draw | repel deter
common frequent widespread | rare rarely seldom uncommon scarce
permanent forever irreversible | temporary reversible
automatic automatically auto | manual manually
expand swell swelled swollen puff expansion | contract shrinkage
like love prefer enjoy thrive happy happiest | dislike hate suffer resent
clockwise | anticlockwise counterclockwise
north northern | south southern
east eastern | west western
uphill ascent climb | downhill descent
day daytime | night overnight nightly nighttime nocturnal
morning dawn | evening dusk
male | female
win won | lose lost
succeed success | fail failure
tolerate withstand survive endure resist | die kill perish
direct | indirect
cost price priced fee charge rate pay paid bill spend fare tariff budget payment
buy bought purchase buyer shopper shop order
sell sold sale offer provide supply
customer client user subscriber member buyer account
company firm business maker manufacturer vendor producer brand
staff employee worker team people crew
begin began begun start launch debut introduce release ship found founded establish commence
end finish complete expire stop cease terminate termination cancel exit leave quit
need require necessary must demand want
remove strip delete eliminate clear discard rid lift
replace change swap switch renew exchange substitute trade
repair fix mend patch restore
clean wash wipe rinse scrub
check inspect examine test verify audit scan
store keep kept hold held retain preserve storage stock
last life lifespan lifetime live survive longevity
use used usage consume consumption employ apply
make made produce create build built generate manufacture construct
damage harm hurt ruin spoil injure wreck destroy attack
break broke broken crack split snap fracture chip
prevent stop block avoid guard protect
cause lead trigger result responsible behind due blame
show reveal demonstrate indicate display
find found discover detect identify spot notice
choose chose chosen prefer pick select opt choice option
recommend advise suggest advice urge
warn warning alert caution flag notify notice remind reminder
return refund reimburse repay rebate
save saving discount
free complimentary gratis
home house household domestic residence property dwelling
child children kid youngster infant toddler
beginner novice newcomer starter learner
expert professional specialist pro
car vehicle
trip journey walk hike route trail path track
road street lane
water irrigate drink
food feed eat ate eaten meal diet fertilise fertilize
smell odour odor scent aroma fume
colour color hue shade tint
size dimension measure length
weigh weight
speed pace velocity
area region district zone territory
place location site spot premises venue
gap space clearance opening crack
edge rim border margin
middle centre center core
top surface upper
base bottom underside beneath underneath below
side wall
mark stain spot blemish
dirt dust grime grit debris soil
sun sunlight sunshine daylight
rain rainfall shower downpour
fade pale bleach
spread scatter disperse
move shift relocate transfer migrate
put place set position sit stand rest lay laid
carry transport bring brought deliver delivery arrive
send sent post mail transmit upload
get receive obtain collect gather earn
give gave given hand grant donate
join enrol enroll register signup subscribe
book reserve reservation booking
ticket admission entry entrance pass
visit visitor guest tourist attend
help assist support aid
answer reply respond response
complain complaint grumble
problem issue fault defect flaw bug trouble error
kind type sort variety category species format form
way method means technique approach channel option
part piece component section portion segment
amount quantity volume level share proportion
total overall altogether combined
average typical mean usual normal standard ordinary
main major primary chief principal key leading
whole entire full complete completely entirely fully totally
same identical equal unchanged alike
differ different vary distinct separate apart
limit cap ceiling maximum restrict restriction
minimum least floor
suit suitable fit appropriate match
connect link attach join plug
cut trim prune snip clip slice
mix blend combine stir
soak immerse submerge steep
cover coat wrap seal
fill refill top
pull draw drag tug
push press squeeze
turn rotate spin twist
hit knock strike tap bump
hide hidden conceal shelter lurk
breed reproduce multiply
active busy lively activity
hatch emerge
bite sting bitten
illness disease sick ill infection
doctor physician medical vet
pain ache sore
power electricity energy
computer laptop machine device pc
software app application program tool
phone telephone call
message text sms
talk speak speech voice speaker
money cash fund funding capital investment investor
wage salary pay
contract agreement deal term
penalty fine
guarantee warranty
rule regulation law policy
photo photograph picture image photography
film video record recording shoot clip
guide handbook manual tutorial
week weekly
month monthly
year yearly annual annually
wood wooden timber
stone rock
shoe boot footwear
leaf leaves foliage
flower bloom blossom
rot decay mould mold
tire tyre
grey gray
"""
