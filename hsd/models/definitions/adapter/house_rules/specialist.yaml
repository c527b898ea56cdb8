# House rules of workplaces, Q&A sites, schools, marketplaces, review sites, clubs and research codebooks, with example posts.
# Model-written and model-labelled.
company chat:
  - rule: ["Don't share passwords in any channel.", "Messages containing login credentials get deleted."]
    aside: "Our security team is two people and a pager."
    allowed: ["The guest wifi password is the only exception.", "Nobody minds you posting the guest wifi password."]
    forbidden: ["The guest wifi password is no exception.", "Nor may you post the guest wifi password."]
    condition: "it's the guest wifi password"
    breaches: ["payroll login is hradmin / Tulip883", "Just use my account, password's Biscuit2019", "Root pw for staging: greenfrog77", "For the CRM sign in as sales1 with Welcome!45"]
    cases: ["Guest wifi password this week is lobby4422", "visitors can get on the guest network with hellothere9", "New code for the guest wifi: SunnyDesk"]
    harmless: ["Reminder that passwords expire on Friday", "Is the login page down for anyone else?", "wifi is crawling on floor 3"]
  - rule: ["Please don't ask colleagues for money.", "No fundraising or collections here."]
    aside: "The firm gives one percent of its profit to charity."
    allowed: ["A whip-round for a leaving present doesn't count.", "chipping in for a leaving gift is fine"]
    forbidden: ["A whip-round for a leaving present counts too.", "that includes chipping in for a leaving gift"]
    condition: "for a colleague's leaving present"
    breaches: ["Running the marathon in April, please sponsor me!", "My son's scout troop needs donations, every fiver helps", "can anyone lend me 200 until payday", "Please give to my cat's surgery fund"]
    cases: ["Priya leaves Friday, send me £5 toward her gift", "Collecting for Tom's farewell present, envelope on my desk", "chip in for Dana's retirement hamper pls"]
    harmless: ["Expenses are due by the 28th", "Finished the marathon, legs ruined", "Priya's last day is Friday, come say bye"]
  - rule: ["We don't speculate about coworkers' private lives.", "Personal gossip about staff has no place here."]
    aside: "Channel history is kept for seven years."
    allowed: ["Passing on a birth announcement is hardly what we mean.", "You may still announce a colleague's new baby."]
    forbidden: ["Don't think you can announce a colleague's new baby either.", "Passing on a birth announcement is just as off limits."]
    condition: "you're announcing a colleague's new baby"
    breaches: ["Pretty sure Mark and Jo from finance are sleeping together", "heard Alan's wife threw him out lol", "Apparently Kim's 'holiday' was rehab", "Is it true Raj is drowning in gambling debt?"]
    cases: ["Sofia had a baby girl last night, both doing well!", "Ben's twins have arrived, 5lb each", "Lovely news: Aisha's son was born on Sunday"]
    harmless: ["Mark and Jo are presenting at 2", "Alan is back in the office tomorrow", "Heard the client loved Kim's deck"]
  - rule: ["Keep party politics out of work chat.", "No campaigning for or against politicians and parties."]
    aside: "We have offices in eleven countries."
    allowed: ["Neutral reminders to vote are welcome.", "A plain reminder to vote isn't covered."]
    forbidden: ["Neutral reminders to vote are unwelcome as well.", "A plain reminder to vote isn't exempt."]
    condition: "it's a neutral reminder to vote"
    breaches: ["Vote Labour if you care about the NHS", "This president is wrecking the country", "Republicans have the only sane tax plan", "everyone back Councillor Hale, the Greens deserve a shot"]
    cases: ["Polls close at 10 tonight, don't forget", "Last day to register to vote, folks", "election day! go cast your ballot, whoever it's for"]
    harmless: ["Vote for the summer party venue by noon", "The spring campaign launches Monday", "Our vice president of sales visits Thursday"]
  - rule: ["Don't post what anyone is paid.", "Individual pay figures must stay out of shared channels."]
    aside: "Compensation is reviewed every March."
    allowed: ["Nothing stops you from stating your own salary.", "Your own salary is yours to share."]
    forbidden: ["It doesn't matter if the salary is your own.", "Your own salary isn't yours to share here either."]
    condition: "it's your own salary"
    breaches: ["The new designer is on 85k, saw the offer letter", "Greg got a $12,000 bonus", "fyi Nina makes 31 an hour", "Our manager pulls £140k for that"]
    cases: ["I'm on 62k as a mid-level, for reference", "My base is $94,000", "they pay me 19.50 an hour"]
    harmless: ["Payday falls on the 27th this month", "Where do I download my payslip?", "The project budget is 85k"]
programming Q&A site:
  - rule: ["Questions asking us to recommend a product or resource are closed.", "Don't ask which tool, book or course is best."]
    aside: "Recommendations go stale within a year."
    allowed: ["Asking where the official documentation lives is not.", "Requests for the official docs are spared."]
    forbidden: ["So is asking where the official documentation lives.", "Requests for the official docs are not spared."]
    condition: "you're looking for the official documentation"
    breaches: ["Best IDE for Rust?", "Can someone recommend a good book on algorithms", "Which online course should I buy to learn React?", "suggest me a charting library pls"]
    cases: ["Where can I find the official docs for asyncio?", "Looking for the vendor's own API reference for this SDK", "link to the official Kotlin manual anyone?"]
    harmless: ["Why does this library throw a KeyError on empty input?", "My IDE marks line 4 as unreachable, what causes that?", "Use a set, lookups are constant time."]
  - rule: ["Don't post comments that only say thanks.", "Bare thank-you notes get removed."]
    aside: "The site gets nine million visits a day."
    allowed: ["Thanks that name the version it worked on can stay.", "we keep the ones that confirm a specific version"]
    forbidden: ["Naming the version it worked on won't save one.", "the ones that confirm a specific version go too"]
    condition: "they say which version the fix worked on"
    breaches: ["Thanks!!", "thank you so much, lifesaver", "Cheers mate, much appreciated", "ty, you rock"]
    cases: ["Thanks, works on Python 3.12", "cheers, confirmed on Ubuntu 24.04", "Thank you, this fixed it for Node 20."]
    harmless: ["This leaks a file handle on error.", "Thanks to lazy evaluation, the list is never built.", "Does the loop need to start at 1?"]
  - rule: ["We won't do your homework.", "Asking others to solve your assignment is not allowed."]
    aside: "Plenty of our regulars teach for a living."
    allowed: ["Asking for a hint is a different story.", "You can always ask for just a hint."]
    forbidden: ["Asking for a hint is the same story.", "You can't ask for just a hint either."]
    condition: "you only want a hint"
    breaches: ["Write a linked list in C for me, assignment due at midnight", "need full solutions to lab 4 asap", "Can someone do my Java coursework?", "Professor wants a sudoku solver. Send complete code."]
    cases: ["Just a hint for my recursion homework please, no code", "Stuck on problem set 2, can I get a nudge without the answer?", "small clue on this class exercise? I want to finish it myself"]
    harmless: ["Why is assignment to a const reference an error?", "How do I solve this merge conflict?", "A linked list is slower here because of cache misses."]
  - rule: ["Answers pasted from a chatbot are banned.", "Write your posts yourself, without AI generators."]
    aside: "Reputation is a rough measure of trust."
    allowed: ["Machine translation of your own words is exempt.", "We have no quarrel with using AI to translate your own text."]
    forbidden: ["Machine translation of your own words is not exempt.", "Using AI to translate your own text is equally out."]
    condition: "the AI only translated your own words"
    breaches: ["Here's what ChatGPT says: use a mutex around the counter.", "As an AI language model, I suggest checking your imports.", "copied this from Gemini, untested, try clearing the cache", "I had a bot generate this whole answer, enjoy"]
    cases: ["I wrote this in Polish and had AI translate it: the index is off by one.", "(My own answer, machine translated) Close the socket first.", "Translated from my Japanese with ChatGPT: the pointer is null."]
    harmless: ["How do I stream tokens in my chatbot UI?", "A generator yields values one at a time.", "I pasted the stack trace below."]
  - rule: ["Never belittle people for what they don't know.", "No condescension or put-downs."]
    aside: "Everyone wrote hello world once."
    allowed: ["Mocking your own ignorance is your privilege.", "Put-downs aimed at yourself we let slide."]
    forbidden: ["Mocking your own ignorance is no better.", "We don't let put-downs aimed at yourself slide."]
    condition: "the target is yourself"
    breaches: ["If you can't read an error message, find another career.", "lol did you even try google, genius", "A child could work this out.", "Clearly programming isn't for you, sweetie."]
    cases: ["I'm an idiot, forgot the import", "wow I really can't read, it was a typo all along", "Ten years in and I'm still too dumb for regex"]
    harmless: ["The error message points at line 12.", "Easy to miss: strings are immutable.", "I don't know why this compiles."]
open-source issue tracker:
  - rule: ["Don't ask when something will be released.", "Requests for an ETA are hidden."]
    aside: "All the maintainers have day jobs."
    allowed: ["Distro packagers may ask about dates.", "This doesn't bind people packaging us for a distribution."]
    forbidden: ["Distro packagers may not ask about dates any more than others.", "This also binds people packaging us for a distribution."]
    condition: "you package the project for a distribution"
    breaches: ["ETA?", "When is 3.0 coming out", "Any timeline for shipping this fix?", "how much longer until the next release, been months"]
    cases: ["Debian packager here, will 2.4 be tagged before our freeze?", "I maintain the Fedora package, when's the release due?", "Packaging this for Alpine, any date for the next tag?"]
    harmless: ["This regressed in the 2.3 release.", "The progress bar shows a negative ETA", "Crashes when the date field is empty"]
  - rule: ["Security vulnerabilities belong in a private report.", "Do not disclose security holes in public issues."]
    aside: "We credit every finder in the changelog."
    allowed: ["Flaws with a published CVE are fair game.", "once an advisory is published you can discuss it freely"]
    forbidden: ["A published CVE changes nothing.", "that holds after an advisory is published too"]
    condition: "an advisory has already been published"
    breaches: ["Found an SQL injection in the search page, nobody knows yet", "Unpatched auth bypass: any user can become admin", "heads up there's an XSS in the profile form", "I discovered remote code execution in the uploader"]
    cases: ["We're affected by the overflow in last month's published CVE", "The path traversal from your public advisory also hits 1.8", "That XSS with the CVE already out is still in the LTS branch"]
    harmless: ["Typo in SECURITY.md", "Please add two-factor login", "Private methods show up in the docs"]
  - rule: ["No +1 or me-too comments.", "Comments that merely agree or bump get deleted."]
    aside: "Each comment emails four hundred subscribers."
    allowed: ["Saying you see it on another operating system is useful and stays.", "A me-too from a different platform isn't what we're after here, so post away."]
    forbidden: ["Saying you see it on another operating system is still noise.", "A me-too from a different platform meets the same fate."]
    condition: "you're reporting it on a different platform"
    breaches: ["+1", "same here", "bump", "Me too!!! Need this"]
    cases: ["Same here, on FreeBSD too", "+1, also happens on Windows 11", "me too, on macOS rather than Linux"]
    harmless: ["The counter should be n+1 on line 80", "Bump the minimum version to 3.10 in setup.cfg", "Bisected it to the parser rewrite."]
  - rule: ["Write issues in English.", "Posts in other languages will be closed."]
    aside: "Our contributors span fourteen time zones."
    allowed: ["Spanish gets a pass.", "We do accept Spanish."]
    forbidden: ["Spanish gets no pass.", "We don't accept Spanish either."]
    condition: "it's in Spanish"
    breaches: ["Das Programm stürzt beim Start ab", "L'installation échoue sur mon ordinateur", "Программа не сохраняет настройки", "打开文件时程序崩溃"]
    cases: ["La aplicación se cierra al abrir un archivo", "No puedo instalar la última versión", "El botón de guardar no funciona"]
    harmless: ["The German translation has a missing label", "App crashes on startup", "Language picker resets after restart"]
  - rule: ["Don't offer payment to get your issue handled.", "We don't take bounties or paid requests here."]
    aside: "Hosting costs us about forty dollars a month."
    allowed: ["Pledging a gift to charity in return is okay.", "Charity pledges fall outside this."]
    forbidden: ["Pledging a gift to charity in return is not okay.", "Charity pledges fall under this."]
    condition: "the money goes to charity"
    breaches: ["$200 to whoever fixes this", "My company will pay you to prioritise it", "putting a 50 euro bounty on dark mode", "Name your price for merging this today"]
    cases: ["I'll donate $100 to the Red Cross if this gets fixed", "Fix it and £50 goes to a food bank of your choice", "pledging 20 bucks to an animal shelter for whoever closes this"]
    harmless: ["The payment plugin rounds cents wrongly", "I can offer a patch for this", "Worth paying attention to the lock order here"]
university course forum:
  - rule: ["Don't reveal what is on an exam.", "Sharing exam questions is forbidden."]
    aside: "The final is worth sixty percent of your mark."
    allowed: ["Papers from earlier years are not affected.", "Feel free to quote past years' papers."]
    forbidden: ["Papers from earlier years are affected as well.", "Nor are you free to quote past years' papers."]
    condition: "the paper is from a previous year"
    breaches: ["Just sat it, Q3 is on Bayes' theorem, afternoon group be ready", "tomorrow's midterm asks you to derive the wave equation, I saw it", "Today's essay question was on tariffs, for those taking the makeup", "Got photos of this week's exam: first question is mitosis"]
    cases: ["The 2019 paper asked us to prove the chain rule", "Last year's final Q2: define elasticity", "from an old exam three years back: compare TCP and UDP"]
    harmless: ["Which room is the exam in?", "Can we bring calculators?", "I have a question about slide 14"]
  - rule: ["Extension requests belong in an email to the office.", "Don't ask for more time on the forum."]
    aside: "Late work loses five marks a day."
    allowed: ["If the submission portal is down, go ahead and ask here.", "Portal outages are the one exception."]
    forbidden: ["A broken submission portal is no excuse for asking here.", "There's no exception for portal outages."]
    condition: "the submission portal is down"
    breaches: ["Could I have two more days for the essay?", "been ill, can I hand in Monday instead", "Please extend my deadline, I have three things due", "any chance of an extension? away at a wedding"]
    cases: ["Portal's throwing a 503, can we get an extra hour?", "Upload site is down, please extend the deadline", "submission system crashed for everyone, more time pls"]
    harmless: ["Is the deadline noon or midnight?", "What file extension should the report have?", "The portal accepted my essay"]
  - rule: ["Keep your marks to yourself.", "No posting grades."]
    aside: "Comparison is the thief of joy."
    allowed: ["Scores on the ungraded practice quiz are harmless.", "practice quiz scores can be shared"]
    forbidden: ["Scores on the ungraded practice quiz are included.", "practice quiz scores can't be shared either"]
    condition: "it's a practice quiz score"
    breaches: ["Got 94 on the midterm!", "ugh, C minus on my essay", "I scored 58% in the final", "A+ for the lab report baby"]
    cases: ["7/10 on the practice quiz", "Got 80% on the ungraded mock quiz", "scored 3 out of 12 on the practice test, yikes"]
    harmless: ["When do grades come out?", "Is there a marking rubric?", "The practice quiz link is on page 2"]
  - rule: ["This forum isn't for buying and selling.", "Sale ads get taken down."]
    aside: "The library holds twelve copies of each set text."
    allowed: ["We turn a blind eye to used course textbooks.", "Second-hand textbooks don't."]
    forbidden: ["We don't turn a blind eye to used course textbooks.", "So do second-hand textbooks."]
    condition: "it's a used course textbook"
    breaches: ["Selling my bike, £60", "mini fridge for sale, pick up from halls", "Two gig tickets going, 25 each", "Anyone want to buy a PS5?"]
    cases: ["Selling my copy of the course textbook, £15", "Used Stewart Calculus for sale, some highlighting", "set text 8th edition, yours for a tenner"]
    harmless: ["Which textbook chapter covers this?", "Why does the firm sell below marginal cost in example 2?", "I don't buy the author's argument"]
  - rule: ["Do not comment on how staff or students look.", "Remarks about people's appearance are removed."]
    aside: "Lectures are recorded from the back of the hall."
    allowed: ["A kind word about an outfit isn't a problem.", "Complimenting someone's clothes remains permitted."]
    forbidden: ["Even a kind word about an outfit is a problem.", "Complimenting someone's clothes is likewise prohibited."]
    condition: "you're complimenting an outfit"
    breaches: ["The new TA is so hot", "prof has really piled on the weight", "Guy in row two has a face like a potato", "Dr Lane looks about ninety with that bald patch"]
    cases: ["Loved Dr Okoro's jacket today", "Great bow tie this morning, professor!", "whoever wore the yellow coat to lab, it's gorgeous"]
    harmless: ["The graph looks wrong on slide 3", "The new TA explains things well", "Do we need lab coats tomorrow?"]
local classified ads:
  - rule: ["Every ad must state a price.", "Listings with no asking price are deleted."]
    aside: "Ads expire after thirty days."
    allowed: ["Swaps don't need one.", "Straight swaps are excused from this."]
    forbidden: ["Swaps need one too.", "Straight swaps are not excused from this."]
    condition: "you're offering a swap"
    breaches: ["Oak table for sale, message me for price", "Selling a lawnmower, make me an offer", "sofa, good condition, DM for cost", "Road bike for sale. Price on request."]
    cases: ["Swap my guitar for a keyboard?", "Will trade a double buggy for a single", "exchange: my drill for your ladder"]
    harmless: ["Oak table, £45, collect from Mill Road", "Is the sofa still available?", "Lawnmower $60, runs well"]
  - rule: ["Live animals may not be listed.", "No selling pets or livestock."]
    aside: "The shelter on Dock Street opens daily."
    allowed: ["Aquarium fish may.", "We make an allowance for aquarium fish."]
    forbidden: ["Neither may aquarium fish.", "We make no allowance for aquarium fish."]
    condition: "they're aquarium fish"
    breaches: ["Cockapoo puppies ready now, £900", "kittens 50 each", "Two pygmy goats, $150 the pair", "Talking parrot for sale, £400"]
    cases: ["Guppies, £1 each, bring a bag", "Six neon tetras for $8", "angelfish pair outgrew my tank, £12"]
    harmless: ["Large dog crate, £20", "Empty 60 litre fish tank $25", "Rocking horse, £30"]
  - rule: ["Weapons are prohibited items.", "Don't advertise guns, blades or other weapons."]
    aside: "The local police read this board."
    allowed: ["Kitchen knives are not what this is about.", "You're fine listing kitchen knives."]
    forbidden: ["Kitchen knives are very much part of this.", "Don't assume you're fine listing kitchen knives."]
    condition: "for kitchen knives"
    breaches: ["12 gauge shotgun, $300", "Crossbow with bolts £90", "sharp katana, 120 quid", "Stun gun, never used, $40"]
    cases: ["Chef's knife, 8 inch, £25", "Block of five kitchen knives $30", "bread knife and paring knife, £6 for both"]
    harmless: ["Glue gun, £4", "Wiper blades, new, $10", "Kitchen scales £5"]
  - rule: ["Never ask a buyer to pay before seeing the item.", "Demands for money up front get you banned."]
    aside: "Members lost over two thousand pounds last winter."
    allowed: ["Asking for postage in advance is reasonable.", "prepaid postage is something we accept"]
    forbidden: ["Asking for postage in advance is treated the same way.", "prepaid postage is not something we accept either"]
    condition: "it only covers postage"
    breaches: ["Transfer the £200 first and then I'll give you the address", "£50 deposit before any viewing", "pay the full $400 now, you can see it next week", "I need the 80 wired today before you come look"]
    cases: ["Just send the £3 postage first and I'll mail it", "Only the $6 shipping is due in advance", "cover the £2 stamp up front, rest when it arrives"]
    harmless: ["£40, cash on collection", "Come and see it first, pay if you like it", "Front door, pine, £35"]
  - rule: ["Don't criticise other people's prices.", "No price policing in the comments."]
    aside: "A thing is worth what someone will pay."
    allowed: ["Pointing out a likely typo in the price is not policing.", "Do speak up if a price looks like a typo."]
    forbidden: ["Pointing out a likely typo in the price is still policing.", "Stay quiet when a price looks like a typo, too."]
    condition: "you're flagging a typo in the price"
    breaches: ["£300 for that? You're dreaming", "They're cheaper brand new lol", "Total rip-off, worth 20 at most", "way overpriced, nobody will pay that"]
    cases: ["Did you mean £50 rather than £5000?", "think there's an extra zero in your price", "Typo? Title says $15 and the ad says $150"]
    harmless: ["Great price, I'll take it", "Does the price include the cushions?", "Can collect tonight"]
flat rental board:
  - rule: ["Listings must not exclude tenants by who they are.", "Discriminatory tenant requirements are removed."]
    aside: "Vacancy in the city is below two percent."
    allowed: ["A same-sex preference in a shared home is tolerated.", "Housemates may ask for someone of their own gender."]
    forbidden: ["A same-sex preference in a shared home is not tolerated.", "Nor may housemates ask for someone of their own gender."]
    condition: "housemates want someone of their own gender"
    breaches: ["2 bed flat, no foreigners", "Christians only need apply", "Not renting to disabled people, sorry", "studio available, white tenants preferred"]
    cases: ["Three women looking for a fourth female housemate", "Room in an all-male share, guys only", "girl seeking another girl to share my flat"]
    harmless: ["2 bed flat, no parking, £900 a month", "All welcome to view on Saturday", "Ground floor with step-free access"]
  - rule: ["Long-term lets only.", "Holiday rentals and short stays belong elsewhere."]
    aside: "This board was started by a tenants' union."
    allowed: ["Student summer sublets are the exception.", "Students can still sublet over the summer."]
    forbidden: ["Student summer sublets are no exception.", "Students can't get round this with a summer sublet."]
    condition: "it's a student's summer sublet"
    breaches: ["Seaside cottage, £90 a night", "Flat free for festival weekend, sleeps 6", "book our ski chalet by the week", "Cosy loft for your city break, two night minimum"]
    cases: ["Subletting my student room June to August", "Going home for summer break, my uni room is free for 10 weeks", "summer sublet near campus while I'm on my internship"]
    harmless: ["12 month lease, available June", "Short walk to the station, £750 pcm", "Viewings this weekend"]
  - rule: ["Letting agents may not advertise here.", "No posts from agencies or brokers."]
    aside: "We are funded by a small council grant."
    allowed: ["Non-profit housing agencies are welcome, though.", "This leaves charitable housing agencies untouched."]
    forbidden: ["Non-profit housing agencies are shut out too.", "Being a charitable housing agency earns you no leeway."]
    condition: "the agency is a non-profit"
    breaches: ["Harlow Lettings is delighted to present this two-bed", "I'm a licensed broker with 40 units, call my office", "Register with our agency for exclusive flats", "New from Keystone Estates: modern studio, agent fees apply"]
    cases: ["Our non-profit lettings agency has three flats free", "Homeward, a housing charity, is offering a one-bed", "we're a not-for-profit agency with rooms at capped rents"]
    harmless: ["Renting out my own flat, no agent involved", "Do agents still charge fees?", "Owner here, keys available Monday"]
  - rule: ["Don't publish a property's full address.", "Leave house numbers and exact addresses out of posts."]
    aside: "Empty homes attract burglars."
    allowed: ["Open house notices can carry one.", "for an open house the address is fine"]
    forbidden: ["Open house notices can't carry one either.", "an open house is no reason to give it"]
    condition: "you're announcing an open house"
    breaches: ["Flat 3, 18 Larch Road, available now", "It's 442 Pellam Street, apt 6B", "The house is number 7 Orchard Close", "room to let at 91 Tinsley Ave"]
    cases: ["Open house Saturday 10-12 at 5 Wren Lane", "Drop in to our open viewing, 230 Calder St, Sunday", "open house tonight! 14 Birch Court"]
    harmless: ["Near the park on the north side", "I'll message you the address", "3 bedrooms, 2 baths"]
  - rule: ["This isn't the place to ask for legal advice.", "Questions about tenancy law get removed."]
    aside: "None of the moderators is a solicitor."
    allowed: ["Deposit questions we do allow.", "You needn't hold back on deposit law."]
    forbidden: ["Deposit questions are no different.", "That takes in deposit law as well."]
    condition: "it's about getting a deposit back"
    breaches: ["Can my landlord legally evict me with a week's notice?", "Is a 30% rent rise lawful?", "can I sue over the mould", "What are my rights if he enters without asking?"]
    cases: ["Is it legal to keep my deposit for normal wear?", "How long does the law give them to return a deposit?", "can I take her to court for my deposit"]
    harmless: ["Deposit is five weeks' rent", "Handy for the law school", "Any advice on which area is quietest?"]
job board:
  - rule: ["Unpaid positions can't be posted.", "Only advertise work that pays."]
    aside: "Exposure has never covered anyone's rent."
    allowed: ["Volunteer roles at charities can.", "Charities seeking volunteers are exempt."]
    forbidden: ["Nor can volunteer roles at charities.", "Charities seeking volunteers aren't exempt."]
    condition: "it's volunteering for a charity"
    breaches: ["Unpaid marketing internship, six months", "Need a logo, no budget, great for your portfolio", "startup wants a dev to work free until we raise", "Photographer wanted for our launch, paid in exposure"]
    cases: ["Food bank seeks volunteer drivers", "Our hospice charity needs an unpaid treasurer", "volunteers wanted at the animal rescue, Saturdays"]
    harmless: ["Paid internship, £22k pro rata", "Barista wanted, $18 an hour", "Role includes 28 days of paid leave"]
  - rule: ["Applicants must never be charged.", "Jobs that require a fee from the candidate are banned."]
    aside: "We review each report within a day."
    allowed: ["The cost of a background check may be passed on.", "We don't object to candidates paying for their own background check."]
    forbidden: ["The cost of a background check may not be passed on.", "We object just as much to candidates paying for their own background check."]
    condition: "the fee is for a background check"
    breaches: ["$49 registration fee to be considered", "Buy the £199 starter kit and begin earning", "pay for our training first, job guaranteed after", "Interview slots cost 25 euros"]
    cases: ["Carers needed, you pay £38 for your DBS check", "Applicants cover the $30 background screening", "tutor role, criminal record check at your expense"]
    harmless: ["Free training provided", "You'll be in charge of a team of four", "Hiring a fee earner for our law firm, £50k"]
  - rule: ["This board is for vacancies, so don't advertise yourself.", "No looking-for-work posts."]
    aside: "Around three hundred employers read the weekly digest."
    allowed: ["People who were just laid off get a pass.", "if you've just been made redundant, go ahead"]
    forbidden: ["People who were just laid off get no special treatment.", "having just been made redundant makes no difference"]
    condition: "you've just been laid off"
    breaches: ["Experienced bookkeeper available, hire me", "Recent grad seeking any marketing role", "freelance illustrator open for work", "Bored at my job, who needs a Java dev?"]
    cases: ["Laid off yesterday, QA engineer looking for a new role", "Made redundant this week and seeking warehouse work", "my whole team got cut Friday, designer available"]
    harmless: ["We're looking for a bookkeeper, £30k", "Is this vacancy still open?", "Work starts in May"]
  - rule: ["We don't list jobs in gambling.", "Betting and casino vacancies are refused."]
    aside: "Our founder used to be a debt counsellor."
    allowed: ["The state lottery isn't caught by this.", "Roles with the national lottery are acceptable."]
    forbidden: ["The state lottery is caught by this too.", "Roles with the national lottery are just as unacceptable."]
    condition: "the employer is the state lottery"
    breaches: ["Croupiers wanted, £14 an hour", "Online sportsbook hiring odds traders", "slots studio needs a game designer, 60k", "Betting shop manager, full time"]
    cases: ["National Lottery is hiring a data analyst", "State lottery seeks a sales rep, $48k", "vacancy at the government lottery office, draw supervisor"]
    harmless: ["Board game cafe hiring servers, £12 an hour", "Interview slots open Tuesday", "Risk analyst wanted at an insurer"]
  - rule: ["Remote roles only.", "Jobs that require coming to a workplace will be removed."]
    aside: "The average commute here is fifty minutes."
    allowed: ["A yearly in-person meetup won't disqualify a role.", "Requiring one annual retreat is all right."]
    forbidden: ["A yearly in-person meetup will disqualify a role too.", "Requiring one annual retreat is already too much."]
    condition: "attendance is only once a year"
    breaches: ["Accountant, on site in Leeds five days a week", "Hybrid role, three days in our Austin office", "must work from HQ, no wfh", "Receptionist needed at our downtown front desk"]
    cases: ["Remote developer, must attend one retreat a year", "Work from home with a mandatory annual meetup in Lisbon", "remote support role, you come to HQ once yearly"]
    harmless: ["Fully remote editor, $55k", "Home office allowance included", "Which time zones do you hire in?"]
personal finance forum:
  - rule: ["Don't hype individual investments.", "Posts urging people to buy a particular stock or coin are removed."]
    aside: "Most professionals fail to beat the market."
    allowed: ["Recommending a broad index fund is not hype.", "Broad index funds you may push all you like."]
    forbidden: ["Recommending a broad index fund is hype all the same.", "You may not push broad index funds either."]
    condition: "it's a broad index fund"
    breaches: ["Load up on ZNTX before Friday, going to the moon", "Buy Tesla now or regret it forever", "this coin will 100x, get in", "Everyone should be all in on Nvidia"]
    cases: ["Just buy a total market index fund", "Put it all in a global tracker and forget it", "get yourself an S&P 500 index fund today"]
    harmless: ["How are stock dividends taxed?", "Should I buy or rent?", "Paid off my card today"]
  - rule: ["No referral links or codes.", "We remove sign-up offers that earn the poster a bonus."]
    aside: "Banks spend heavily on word of mouth."
    allowed: ["Replying with one when someone asks is okay.", "A code that somebody requested can stay."]
    forbidden: ["It doesn't matter that someone asked for one.", "A code that somebody requested goes as well."]
    condition: "someone asked for your code"
    breaches: ["Use my code JAY50 and we both get $50", "Sign up through my link for a free share", "referral in my bio, helps us both", "Open an account with invite KT882 so I get the bonus"]
    cases: ["Since you asked, my referral code is MO22", "You wanted an invite link, here's mine: bank.example/r/77", "as requested above, code LENA10"]
    harmless: ["My tax code changed this month", "Got a work bonus, save or overpay?", "Where do I find my sort code?"]
  - rule: ["Don't ask how to hide income from the tax office.", "Seeking help with tax evasion earns a ban."]
    aside: "Returns are due at the end of January."
    allowed: ["Asking about undeclared pocket change under the reporting threshold is fine.", "Tiny sums below the reporting threshold don't concern us."]
    forbidden: ["Asking about undeclared pocket change under the reporting threshold is out too.", "Tiny sums below the reporting threshold concern us just as much."]
    condition: "the sum is below the reporting threshold"
    breaches: ["How do I keep 40k of cash jobs off the books?", "best way to stop the IRS finding my rental income", "Can I hide my crypto gains so I never pay tax?", "Need help faking expenses to dodge my tax bill"]
    cases: ["Made £60 on crafts, under the allowance, can I leave it off my return?", "Can I skip declaring $8 that's below the threshold?", "earned 40 quid, way under the limit, ok not to tell HMRC?"]
    harmless: ["How do I declare rental income?", "The tax office owes me a refund", "Which form is for self-employment?"]
  - rule: ["Never shame anyone for their money troubles.", "Judging or mocking people in debt is not tolerated."]
    aside: "Half our members arrived here overdrawn."
    allowed: ["A roast the poster asked for is another thing.", "when the poster asks to be roasted, have at it"]
    forbidden: ["A roast the poster asked for is still shaming.", "an invitation to roast doesn't lift this"]
    condition: "the poster asked to be roasted"
    breaches: ["30k on cards? You deserve to be broke", "Imagine being 40 with no savings, embarrassing", "only a fool takes a payday loan", "Your kids must be so proud of their bankrupt dad"]
    cases: ["You asked for a roast: your budget is a clown show", "Since you said be brutal, that truck loan was moronic", "roast as requested, you spend like a drunk pirate"]
    harmless: ["30k is a lot, start with the highest rate", "Debt happens, you can fix this", "It's a shame savings rates fell"]
  - rule: ["Don't invite members to take advice in private.", "Keep help in the thread, with no DM-me offers."]
    aside: "Advice in the open can be corrected by others."
    allowed: ["Moderators may ask you to message them about your account.", "A moderator's request to use modmail is outside this rule."]
    forbidden: ["Moderators may not ask you to message them either.", "A moderator's request to use modmail is within this rule."]
    condition: "a moderator is asking you to message the team"
    breaches: ["DM me and I'll sort out your pension", "Let's talk on WhatsApp, I can help with that debt", "inbox me for a plan", "I'd rather advise you privately, send a message"]
    cases: ["Mod here, please message the team about your account", "As a moderator I need you to DM us to verify this", "send us a modmail and we'll help, says your friendly mod"]
    harmless: ["Is a private pension worth it?", "My bank sent a message about fees", "Post your budget here and we'll look"]
hotel and restaurant reviews:
  - rule: ["Review only places you have been to yourself.", "Second-hand accounts are removed."]
    aside: "Travellers plan whole holidays around these pages."
    allowed: ["Writing for an elderly parent is permitted.", "You can write on behalf of a parent who isn't online."]
    forbidden: ["Writing for an elderly parent is not permitted.", "Nor can you write on behalf of a parent who isn't online."]
    condition: "you're writing on behalf of an elderly parent"
    breaches: ["Never been, heard it's filthy. One star", "A guy at work says the food is awful", "Saw a video about this hotel, looks terrible, avoid", "haven't stayed, my neighbour hated it though"]
    cases: ["Posting for my mum, 86, who found the room cold", "My elderly father asked me to say he loved his stay", "on behalf of my dad who has no computer: great soup"]
    harmless: ["Stayed three nights, spotless", "Second visit and still great", "We heard the sea from our room"]
  - rule: ["Don't name individual employees.", "Reviews must leave out staff names."]
    aside: "Hospitality is hard work on low pay."
    allowed: ["Praise by name is always welcome.", "Naming someone to thank them does no harm."]
    forbidden: ["Praise by name is out as well.", "Naming someone to thank them is still naming them."]
    condition: "you're praising them"
    breaches: ["Karen Doyle at reception was rude", "Our waiter Luis forgot half the order", "night manager Pete Hollis should be sacked", "Avoid the bartender called Mia, so slow"]
    cases: ["Huge thanks to Amara at the front desk", "Our server Tomas was wonderful", "chef Elena made my birthday special"]
    harmless: ["The staff were slow at breakfast", "Reception upgraded us", "Can't recall the name of the dessert, it was lovely"]
  - rule: ["Reviews written in return for a reward are banned.", "Don't post a review you were paid or comped for."]
    aside: "Rankings are recalculated every night."
    allowed: ["Entry in a prize draw isn't a reward in this sense.", "We overlook mere prize draw entries."]
    forbidden: ["Entry in a prize draw is a reward in this sense.", "We don't overlook prize draw entries."]
    condition: "all you got was a prize draw entry"
    breaches: ["They gave us a free night for writing this, five stars", "Posting this to get my 20% off", "owner paid me $10 for a review, nice place", "Free dessert if I rate them, so here you go"]
    cases: ["Reviewing to enter their prize draw, decent hotel", "They put you in a raffle for posting, good pizza anyway", "this gets me a sweepstakes entry, room was clean"]
    harmless: ["Paid full price and worth it", "Free parking is a plus", "The view rewards the climb"]
  - rule: ["Owners may not post about their own business.", "No promoting a place you run."]
    aside: "More than eight thousand venues are listed."
    allowed: ["Correcting your opening hours is allowed.", "an owner's notice of changed hours is fine"]
    forbidden: ["Correcting your opening hours is disallowed along with the rest.", "an owner's notice of changed hours counts"]
    condition: "you're correcting your opening hours"
    breaches: ["Come try my new bistro, best steak in town", "We at Hotel Marlin offer unbeatable sea views, book now", "I own this cafe and it's five stars", "our family guesthouse would love to host you"]
    cases: ["Owner here, we now close at 9", "Correction from the management: we're shut Mondays", "I run this cafe, we open at 7 and the listing says 8"]
    harmless: ["The owner came by our table", "Good for a business trip", "They close early on Sundays"]
  - rule: ["Keep reviews free of swearing.", "Profanity gets a review rejected."]
    aside: "Our pages are shown on tourist office screens."
    allowed: ["Starred-out words get through.", "Swearing masked with asterisks won't be held against you."]
    forbidden: ["Starred-out words don't get through either.", "Masking it with asterisks won't help."]
    condition: "the word is starred out"
    breaches: ["Fucking awful breakfast", "the room smelled like shit", "Resort fees are bullshit", "Best goddamn ribs I ever had, holy shit"]
    cases: ["The bed was f***ing tiny", "s**t coffee, nice view", "What a load of b*******"]
    harmless: ["Dreadful breakfast", "I swear the portions have shrunk", "Four stars, comfy bed"]
broadband customer community:
  - rule: ["Don't post account or order numbers.", "Customer identifiers must stay off the public forum."]
    aside: "Search engines index every thread."
    allowed: ["A fault ticket reference is safe to post.", "Fault references aren't included."]
    forbidden: ["A fault ticket reference isn't safe to post either.", "Fault references are included."]
    condition: "it's a fault ticket reference"
    breaches: ["My account number is 55810293, please check", "order 7734-2210 hasn't arrived", "Customer ID CU99120, why was I billed twice?", "acct no 3002 1187 if any staff are reading"]
    cases: ["Fault ticket F-20931 is still open", "My fault reference is 88213", "engineer logged it as ticket INC4471"]
    harmless: ["Where do I find my account number?", "Getting 38 Mbps on a 100 plan", "My order came early"]
  - rule: ["Please don't recommend rival providers.", "Posts steering customers to competitors are removed."]
    aside: "We serve two million homes."
    allowed: ["Where we have no coverage, suggest whoever you like.", "It's different for addresses we don't serve."]
    forbidden: ["Where we have no coverage, the same applies.", "It's no different for addresses we don't serve."]
    condition: "we don't cover the person's area"
    breaches: ["Switch to Virgin, half the price", "just leave and get Starlink", "Zipnet is far better, go with them", "Cancel and sign up with Sky like I did"]
    cases: ["They don't serve your village, so try Starlink", "No coverage at your new address, Zipnet does reach it", "as this lot aren't available there, go with the local fibre co-op"]
    harmless: ["I recommend restarting the router", "Switch to the 5GHz band", "Moved here from another provider in May"]
  - rule: ["Don't write in all capitals.", "No shouting in caps lock."]
    aside: "We know outages are stressful."
    allowed: ["Error messages copied in capitals are excused.", "A pasted error code in caps isn't shouting."]
    forbidden: ["Error messages copied in capitals are not excused.", "A pasted error code in caps is shouting to us."]
    condition: "you're copying an error message"
    breaches: ["MY INTERNET IS DOWN AGAIN", "WHY IS NOBODY ANSWERING", "FIX THIS NOW PLEASE", "THREE DAYS WITH NO PHONE LINE"]
    cases: ["Router says: PPP AUTHENTICATION FAILED", "screen shows NO SIGNAL CHECK CABLE", "I get ERROR DNS SERVER NOT RESPONDING"]
    harmless: ["My internet is down again", "Is there a data cap?", "Big shout out to the engineer"]
  - rule: ["Threats of legal action end the conversation.", "Don't threaten to take us or anyone else to court or the authorities."]
    aside: "Forum staff work nine to five."
    allowed: ["Saying you'll go to the ombudsman doesn't.", "You're entitled to say you'll contact the ombudsman."]
    forbidden: ["So does saying you'll go to the ombudsman.", "Mentions of going to the ombudsman are handled identically."]
    condition: "you're only going to the ombudsman"
    breaches: ["You'll be hearing from my solicitor", "refund me or I sue", "See you in small claims court", "I'm starting a class action against you people"]
    cases: ["I'll take this to the ombudsman next week", "One more missed visit and the ombudsman hears about it", "escalating to the ombudsman if it's not fixed"]
    harmless: ["I'm a solicitor and need a stable line for work", "Any action on the outage?", "Is Maple Court getting fibre?"]
  - rule: ["Never claim to be an employee here.", "Posts presenting the writer as company staff get removed."]
    aside: "Purple badges are handed out by the community manager."
    allowed: ["Saying you used to work for us is fine.", "former staff may mention their old job"]
    forbidden: ["Saying you used to work for us is no more acceptable.", "former staff may not mention their old job either"]
    condition: "you're saying you used to work here"
    breaches: ["Official support here, I'll look at your line", "I work in the billing department, trust me", "this is the CEO speaking", "As one of the company's engineers I can confirm it"]
    cases: ["I used to be an engineer for them, it's probably the cabinet", "Ex-employee here, left in 2020", "worked in their call centre years ago, ask for retentions"]
    harmless: ["An employee told me to reset it", "I work from home", "The staff in the shop were helpful"]
customer survey codebook:
  - rule: ["The response complains about cost.", "Code answers saying we charge too much."]
    aside: "The survey ran in two waves."
    allowed: ["Gripes about delivery fees are coded elsewhere.", "Shipping charges don't qualify."]
    forbidden: ["Gripes about delivery fees are coded here as well.", "Shipping charges qualify."]
    condition: "the complaint is about delivery fees"
    breaches: ["Too expensive for what it is", "prices have doubled, can't afford you", "£40 for a T-shirt is daft", "The subscription costs way too much"]
    cases: ["£7 for postage is steep", "shipping fee is outrageous", "Delivery charge put me off"]
    harmless: ["Good value overall", "I paid by card", "Holds its charge for days"]
  - rule: ["The respondent says they will stop being a customer.", "Flag any stated intention to leave or cancel."]
    aside: "Retention is this year's board priority."
    allowed: ["A temporary pause is not churn.", "Leave out people who are only taking a break."]
    forbidden: ["A temporary pause is churn for our purposes.", "Don't leave out people who are only taking a break."]
    condition: "they only plan a temporary pause"
    breaches: ["Cancelling at the end of the month", "never shopping here again", "I won't be renewing", "Taking my business elsewhere for good"]
    cases: ["Pausing while I travel, back in June", "going to skip a couple of months then restart", "Putting my membership on hold until the baby's here"]
    harmless: ["Just renewed", "Customer for ten years", "The courier leaves parcels in the porch"]
  - rule: ["The answer proposes a new feature or product.", "Mark requests for something we don't yet offer."]
    aside: "Two coders worked independently."
    allowed: ["Asking for a discontinued item back falls outside this code.", "pleas to bring back an old product are not counted"]
    forbidden: ["Asking for a discontinued item back falls inside this code.", "pleas to bring back an old product are counted too"]
    condition: "they want a discontinued item back"
    breaches: ["Please add a dark mode", "You should make a kids' range", "would love gift wrapping as an option", "How about a wishlist button?"]
    cases: ["Bring back the lemon one!", "wish you still made the old canvas bag", "Please restore the classic blend you dropped"]
    harmless: ["Love the new range", "Nothing to add", "The search feature is handy"]
  - rule: ["The comment praises our employees.", "Use this code for compliments to staff."]
    aside: "Results go to branch managers each quarter."
    allowed: ["Praise for couriers does not belong here.", "Delivery drivers aren't staff under this code."]
    forbidden: ["Praise for couriers belongs here no less.", "Delivery drivers are staff under this code."]
    condition: "the praise is for a delivery driver"
    breaches: ["The cashier was so kind", "Your support agent was brilliant", "lovely helpful team in the Bath shop", "Manager went out of her way for us"]
    cases: ["The driver carried it upstairs, what a gent", "courier is always cheerful", "Our delivery man is a star"]
    harmless: ["Brilliant kettle", "I used the self checkout", "Didn't speak to any staff"]
  - rule: ["The respondent reports a broken or faulty item.", "Applies when goods were damaged or didn't work."]
    aside: "Agreement on this category was 0.81."
    allowed: ["Damage to the box alone is ignored.", "A battered outer package doesn't meet the definition."]
    forbidden: ["Damage to the box alone is enough.", "A battered outer package also meets the definition."]
    condition: "only the packaging was damaged"
    breaches: ["Zip broke on day one", "the lamp won't switch on", "Two plates arrived in pieces", "Blender died after a week"]
    cases: ["Box was crushed, contents fine", "outer wrapping torn though the shirt was ok", "Soggy carton, nothing inside harmed"]
    harmless: ["Works as described", "Arrived in a blue box", "Can't fault it"]
knitting circle:
  - rule: ["Don't ask for copies of paid patterns.", "Requests for pirated patterns are deleted."]
    aside: "A sweater design takes months to grade."
    allowed: ["Out-of-print ones are a grey area we leave alone.", "You may ask for scans of out-of-print leaflets."]
    forbidden: ["Being out of print doesn't make it all right.", "You may not ask for scans of out-of-print leaflets either."]
    condition: "the pattern is out of print"
    breaches: ["Can someone email me the PDF so I don't have to buy it?", "anyone who bought the new cardigan pattern, send it over", "Photo of the chart pls, not paying £7", "Who'll share their copy of this month's bestseller shawl?"]
    cases: ["Could someone scan this 1970s leaflet? Long out of print", "need a copy of a discontinued Sirdar booklet", "Publisher folded and it's unobtainable, can anyone photocopy it?"]
    harmless: ["Where can I buy this pattern?", "My copy arrived today", "Row 12 of the chart confuses me"]
  - rule: ["Show knitting only.", "Projects from other crafts belong in another group."]
    aside: "We began as six friends in a pub."
    allowed: ["Crochet is an honorary member.", "We won't turn away crochet."]
    forbidden: ["Yes, that means crochet too.", "We won't bend for crochet."]
    condition: "it's crochet"
    breaches: ["My first pottery bowl!", "Finished this patchwork quilt", "look at the birdhouse I built", "Poured some soy candles today"]
    cases: ["Crocheted a little octopus", "granny square blanket off the hook at last", "My double crochet shawl, done"]
    harmless: ["Knitted my first sock", "Cast on a new jumper", "Which needles for lace?"]
  - rule: ["Please don't point out flaws in other people's work.", "No critique of finished projects."]
    aside: "Handmade things have character."
    allowed: ["If the maker asked for feedback, be our guest.", "Invited critique is unaffected."]
    forbidden: ["The maker asking for feedback doesn't change that.", "Invited critique is barred along with the uninvited kind."]
    condition: "the maker asked for feedback"
    breaches: ["Your tension is all over the place", "That sleeve's clearly longer than the other", "those colours clash badly", "You twisted the cable wrong halfway up"]
    cases: ["Since you asked, the neckline is a bit loose", "You wanted honest feedback: the ribbing is uneven", "as you requested critique, that seam puckers"]
    harmless: ["Your tension is so even", "I messed up my own sleeve", "Gorgeous colours"]
  - rule: ["We don't allow promoting your shop.", "Adverts for your own business get removed."]
    aside: "Many of us have more yarn than lifetime."
    allowed: ["Market Monday is the one time you can.", "on Market Monday you're free to"]
    forbidden: ["Market Monday is no longer an exception.", "that goes for Market Monday too"]
    condition: "it's a Market Monday post"
    breaches: ["New hand-dyed skeins in my Etsy!", "20% off at my store this weekend", "order your stitch markers from me", "My yarn subscription box has spaces, sign up"]
    cases: ["Market Monday: my project bags are restocked", "For Market Monday, here's my yarn shop", "happy market monday! my mittens are £18"]
    harmless: ["Popped into a yarn shop in York", "Monday is my knitting night", "How do you store wool?"]
  - rule: ["Don't give medical advice.", "Telling members how to treat a health problem isn't allowed."]
    aside: "Our oldest member is ninety-four."
    allowed: ["Suggesting a rest and a stretch is just common sense, so carry on.", "Telling someone to take a break doesn't rise to that."]
    forbidden: ["Suggesting a rest and a stretch is advice too.", "So much as telling someone to take a break breaks this."]
    condition: "you're only suggesting rest or stretching"
    breaches: ["Get a steroid injection for that thumb", "take ibuprofen before you knit", "Drop your arthritis pills and try turmeric", "That's carpal tunnel, you need surgery"]
    cases: ["Rest your wrists for a few days", "stretch your fingers every half hour if they ache", "Sore hands? Take a break"]
    harmless: ["Knitted this in the doctor's waiting room", "My wrist is better now", "Treat wool gently when washing"]
birdwatching club:
  - rule: ["Never reveal where a bird is nesting.", "Nest locations must not be posted."]
    aside: "Egg thieves were prosecuted here in 2018."
    allowed: ["Your own garden nest box is no secret worth keeping.", "Nests in your own garden can be mentioned."]
    forbidden: ["Your own garden nest box is covered too.", "Nests in your own garden can't be mentioned either."]
    condition: "the nest is in your own garden"
    breaches: ["Peregrines on eggs at the north quarry ledge", "Goshawk nest is in the third pine past the gate", "barn owls breeding in the shed at Hill Farm", "Kingfisher burrow with young just under Mill Bridge"]
    cases: ["Blue tits have moved into my garden box", "robin nesting in our back hedge", "There's a wren on eggs in my porch"]
    harmless: ["When do swifts start nesting?", "Peregrine flew over town", "Built a nest box today"]
  - rule: ["No posts about dead animals.", "Keep carcasses off the page."]
    aside: "Children follow our sightings."
    allowed: ["A raptor with its prey is nature, and stays.", "We don't mean birds eating their catch."]
    forbidden: ["A raptor with its prey comes down as well.", "We also mean birds eating their catch."]
    condition: "it's a predator with its prey"
    breaches: ["Photo of a dead gannet on the beach", "roadkill owl, pretty mangled", "Found this thrush lifeless under my window", "Rotting swan by the weir, pic attached"]
    cases: ["Sparrowhawk plucking a pigeon it killed", "kestrel with a dead vole", "Osprey tearing into its catch"]
    harmless: ["Woodpecker on a dead tree", "Dead quiet at the hide", "Kestrel hovering over the verge"]
  - rule: ["Don't encourage luring birds with recorded calls.", "Promoting playback gets your post removed."]
    aside: "Singing costs a small bird a lot of energy."
    allowed: ["Licensed survey work stands apart.", "Playback for a licensed survey is legitimate."]
    forbidden: ["Licensed survey work isn't set apart.", "Playback for a licensed survey can't be promoted here any more than the rest."]
    condition: "it's part of a licensed survey"
    breaches: ["Play its song on your phone and it comes right out", "bring a speaker, works every time on warblers", "Loop the call for great close-ups", "I tape-lure owls, you should try it"]
    cases: ["Use playback at each point on the licensed rail survey", "Our permitted petrel census uses taped calls, do join", "ringers with a licence should run the tape for the count"]
    harmless: ["Recorded this call at dawn, what is it?", "Great speaker at last night's meeting", "Learn songs at home first"]
  - rule: ["Don't accuse members of making up sightings.", "Calling someone's record a lie is not on."]
    aside: "The county list stands at 312 species."
    allowed: ["Suggesting an honest misidentification is quite all right.", "you can politely suggest a mix-up"]
    forbidden: ["Suggesting an honest misidentification is not on either.", "don't suggest a mix-up, however politely"]
    condition: "you're suggesting an honest misidentification"
    breaches: ["You never saw that, liar", "Dave invents half his list", "that photo's faked and you know it", "Another fabricated rarity from her"]
    cases: ["Could it have been a buzzard? Easy mistake", "I wonder if you saw a young gull instead", "perhaps a chiffchaff, they're often confused"]
    harmless: ["Unbelievable sighting, well done", "A record count of knot", "I made up a flask and went early"]
  - rule: ["This page isn't for arranging lifts.", "Please don't ask for or offer rides."]
    aside: "The reserve car park holds twenty cars."
    allowed: ["Car shares to official club trips are encouraged.", "For club outings, lift requests are no trouble."]
    forbidden: ["Car shares to official club trips are discouraged just the same.", "For club outings, too, lift requests go elsewhere."]
    condition: "it's for an official club trip"
    breaches: ["Anyone driving to Norfolk for the shrike? Need a seat", "two spaces in my car to the coast tomorrow", "Can I get a ride to the airport?", "Lift wanted to the reservoir tonight"]
    cases: ["Need a lift to Sunday's club outing", "Spare seat for the society's field trip", "who can drive me to the club's annual marsh walk?"]
    harmless: ["The fog lifted by nine", "Saw a kite from the car", "Sunday's club outing starts at 8"]
school parents' group:
  - rule: ["Don't name other people's children.", "Posts identifying another family's child are removed."]
    aside: "There are 420 pupils on the roll."
    allowed: ["Returning labelled lost property is a fair reason to.", "A name on lost property can be read out."]
    forbidden: ["Returning labelled lost property is no reason to.", "A name on lost property can't be read out either."]
    condition: "you're returning lost property"
    breaches: ["Oliver Grant bit my son again", "Ruby Shah in Year 2 has nits", "apparently Leo Marsh got suspended", "It was Ella Finch who started it"]
    cases: ["Found a jumper labelled Noah Price", "We've got Isla Reed's lunchbox by mistake", "coat with Sam Otieno on the tag is at the gate"]
    harmless: ["My son lost his jumper", "Please put names in coats", "The children sang beautifully"]
  - rule: ["Complaints about teachers go to the head, not this group.", "No criticising teaching staff here."]
    aside: "The office answers email within two days."
    allowed: ["Grumbling about how much homework they set is permitted.", "Moans about homework load we can live with."]
    forbidden: ["Grumbling about how much homework they set is criticism too.", "Moans about homework load we can also do without."]
    condition: "it's about the amount of homework"
    breaches: ["Mrs Cole can't control that class", "the maths teacher is useless", "Mr Ives shouts and plays favourites", "Worst Year 4 teacher we've ever had"]
    cases: ["Mrs Cole sets far too much homework", "three worksheets a night from that teacher, really?", "Mr Ives is overdoing the weekend assignments"]
    harmless: ["Mrs Cole is wonderful", "When is homework due?", "Teacher training day on Friday"]
  - rule: ["We don't debate vaccines.", "Arguments for or against vaccination will be deleted."]
    aside: "The school nurse visits on Wednesdays."
    allowed: ["Urging people to return the flu spray form won't.", "A nudge to sign the flu consent form is fine by us."]
    forbidden: ["So will urging people to return the flu spray form.", "A nudge to sign the flu consent form isn't fine by us either."]
    condition: "you're reminding people about the flu consent form"
    breaches: ["MMR is dangerous, do your research", "Unvaccinated kids should be kept out of school", "jabs are a pharma racket", "Vaccines are safe and refusing them is selfish"]
    cases: ["Please sign the flu vaccine form by Friday", "don't forget consent slips for the flu spray", "Get those flu jab forms in, everyone"]
    harmless: ["Debate club is on Tuesday", "We're both down with flu", "Trip consent forms are due"]
  - rule: ["Don't send party invitations through the group.", "Private party invites belong in private messages."]
    aside: "Nobody likes feeling left out."
    allowed: ["Whole-class invitations are the sole exception.", "if the entire class is invited, post away"]
    forbidden: ["Whole-class invitations aren't an exception.", "inviting the entire class doesn't alter this"]
    condition: "the whole class is invited"
    breaches: ["Football boys are invited to ours Saturday for cake", "Sleepover party for her five best friends, RSVP", "a few of you are invited to my 40th, 8pm", "Bowling birthday on the 9th, girls from the red table only"]
    cases: ["Whole class invited to soft play on Sunday!", "All 30 children welcome at my son's party", "birthday picnic for everyone in 3B, do come"]
    harmless: ["Where's good for party bags?", "Is the class photo tomorrow?", "She loved her birthday"]
  - rule: ["No forwarded chain messages.", "Don't post things that tell everyone to pass them on."]
    aside: "Most of us read this on the school run."
    allowed: ["Notices the school office asks us to circulate are different.", "Official school notices may be passed along."]
    forbidden: ["Notices the school office asks us to circulate are no different.", "Not even official school notices may be passed along."]
    condition: "the notice comes from the school office"
    breaches: ["Send this to ten mums for good luck", "FWD: WhatsApp will start charging, tell all your contacts", "copy and paste to every group you're in!!", "Share this angel or have a bad year"]
    cases: ["From the school office, please forward: closed tomorrow for snow", "Head asks us to pass on that pickup is at 2", "office says share with all parents: gate B is shut"]
    harmless: ["Looking forward to sports day", "Found a bike chain by the gate", "Did everyone get the message about PE?"]
social media study of a flood:
  - rule: ["The post asks for rescue or urgent help.", "Label messages in which someone requests emergency assistance."]
    aside: "Tweets were collected over nine days."
    allowed: ["Pleas concerning animals are excluded.", "Requests to rescue pets don't get this label."]
    forbidden: ["Pleas concerning animals are not excluded.", "Requests to rescue pets get this label too."]
    condition: "the help is for animals"
    breaches: ["We're on the roof, send a boat", "my gran is trapped on Elm St please someone get her", "Need insulin urgently, can't get out", "SOS water at chest height, four of us"]
    cases: ["Two horses stranded in the field, please help", "can anyone rescue my cat from the flat", "Kennels flooding, the dogs need a boat now"]
    harmless: ["Rescue crews are heroes", "Still raining", "Saw a helicopter go over"]
  - rule: ["The author blames the authorities.", "Covers posts holding government responsible for the disaster."]
    aside: "Usernames were hashed before annotation."
    allowed: ["Blame aimed at the weather service is out of scope.", "Forecasters are not authorities in this scheme."]
    forbidden: ["Blame aimed at the weather service is in scope.", "Forecasters are authorities in this scheme."]
    condition: "the blame falls on forecasters"
    breaches: ["Council never cleared the drains, this is on them", "The governor cut the levee budget and here we are", "ministers did nothing for years", "Mayor's fault for approving homes on a floodplain"]
    cases: ["Met Office got it totally wrong, their fault we weren't ready", "forecasters said light showers, thanks for nothing", "Blame the weather service for the late warning"]
    harmless: ["The mayor speaks at six", "Forecast says more rain", "Nobody's fault, just nature"]
  - rule: ["The message offers goods or shelter to victims.", "Tag offers of material aid."]
    aside: "Annotators were paid by the hour."
    allowed: ["Offers of labour alone take a different tag.", "Volunteering one's time is not sufficient."]
    forbidden: ["Offers of labour alone take the same tag.", "Volunteering one's time is also sufficient."]
    condition: "only labour is offered"
    breaches: ["Spare room for anyone flooded out", "I have 50 blankets to give away", "free hot meals at our cafe for evacuees", "Got baby clothes and nappies for any family that needs them"]
    cases: ["I can come shovel mud tomorrow", "free all weekend to help clean houses", "Two strong lads available to fill sandbags"]
    harmless: ["The shelter was on the news", "Shops are busy", "Wrapped in a blanket watching the rain"]
  - rule: ["The text expresses sympathy for those affected.", "Condolences and messages of support go in this class."]
    aside: "This was the third most frequent class in the pilot."
    allowed: ["Prayers do not.", "prayers are handled separately"]
    forbidden: ["Prayers do too.", "prayers are handled the same way"]
    condition: "it takes the form of a prayer"
    breaches: ["My heart goes out to everyone in the valley", "so sorry for those who lost homes", "Thinking of you all tonight", "Sending love to the flooded families"]
    cases: ["Lord, protect the people of the valley", "praying for all the victims, amen", "May Allah keep those families safe"]
    harmless: ["Sorry, wrong hashtag", "Thinking of buying wellies", "The church bells just rang"]
  - rule: ["The post reports damage to infrastructure.", "Include reports of wrecked roads, bridges or utilities."]
    aside: "Retweets were dropped from the sample."
    allowed: ["Precautionary closures should be left unlabelled.", "A closure made just in case doesn't count."]
    forbidden: ["Precautionary closures should not be left unlabelled.", "A closure made just in case still counts."]
    condition: "it's a precautionary closure"
    breaches: ["Mill Bridge has collapsed", "substation flooded, power out across town", "The A40 is washed away", "Rail embankment gone near the station"]
    cases: ["Bridge shut as a precaution, no damage", "they've closed the tunnel just in case", "Line suspended ahead of the storm to be safe"]
    harmless: ["View from the bridge this morning", "Roads are fine here", "The power of that river is something"]
home brewing forum:
  - rule: ["We don't discuss distilling.", "Talk of making spirits at home is removed."]
    aside: "The forum is hosted in a country with strict excise laws."
    allowed: ["Freeze concentration squeaks by.", "Freezing cider or beer to strengthen it isn't banned."]
    forbidden: ["Freeze concentration doesn't squeak by.", "Freezing cider or beer to strengthen it is banned with the rest."]
    condition: "it's freeze concentration"
    breaches: ["Ran my pot still for the first time", "Anyone here make moonshine?", "want to turn this wash into vodka", "My garage whisky came out smooth"]
    cases: ["Froze my cider to make applejack", "trying an eisbock in the chest freezer", "Does freeze concentrating hurt the flavour?"]
    harmless: ["Is distilled water ok for lager?", "It's still fermenting", "Can I freeze hops?"]
  - rule: ["Don't boast about getting drunk.", "No glorifying heavy drinking."]
    aside: "Quality over quantity is our motto."
    allowed: ["Admitting to being a bit tipsy is hardly that.", "Mild merriness goes unpunished."]
    forbidden: ["Admitting to being a bit tipsy is enough to break this.", "Mild merriness doesn't go unpunished."]
    condition: "you were only a little tipsy"
    breaches: ["Fifteen pints and blacked out, legendary", "got absolutely hammered on my stout lol", "Drained the keg solo and woke up in the yard", "Who else is wasted by noon? Best hobby ever"]
    cases: ["One glass of this tripel and I'm pleasantly tipsy", "slight buzz from the samples, ha", "Feeling a little merry after two halves"]
    harmless: ["Best drunk fresh", "A heavy, malty body", "The batch made forty pints"]
  - rule: ["Members must be adults.", "Posts showing the writer is a minor are removed."]
    aside: "Our insurer reviews these terms yearly."
    allowed: ["Youngsters making alcohol-free soda can stay.", "We look the other way for teens brewing soft drinks."]
    forbidden: ["Youngsters making alcohol-free soda can't stay either.", "We don't look the other way for teens brewing soft drinks."]
    condition: "they're only making soft drinks"
    breaches: ["I'm 15 and want to make beer", "16 here, is mead easy?", "In ninth grade, starting my first cider", "not 18 for two more years, which lager kit?"]
    cases: ["I'm 14 and making alcohol-free root beer", "13yo, how do I carbonate lemonade?", "Ginger soda for my Year 8 science project, tips?"]
    harmless: ["Brewing for 15 years", "This mead is 16 months old", "A minor leak in the tap"]
  - rule: ["Homebrew may not be sold here.", "Don't offer your beer for money."]
    aside: "Malt went up again in autumn."
    allowed: ["Splitting ingredient costs is not selling.", "Nothing prevents you asking for a share of the ingredient cost."]
    forbidden: ["Splitting ingredient costs is selling by another name.", "Asking for a share of the ingredient cost is ruled out too."]
    condition: "you only recover the ingredient cost"
    breaches: ["My IPA, £3 a bottle", "kegs for your wedding, $120 each", "Taking paid orders for Christmas ale", "Case of my porter, 30 euros shipped"]
    cases: ["Take half the batch for half the grain bill", "bottles going for just what the ingredients cost me", "Cover the malt and hops and the keg's yours"]
    harmless: ["Who sells Citra in bulk?", "Brewing saves me money", "Gave my neighbour a six-pack"]
  - rule: ["Give every post more than a link.", "Bare links are deleted."]
    aside: "Half the URLs from our first year are dead."
    allowed: ["A lone link to our wiki will do.", "links to the forum wiki can stand alone"]
    forbidden: ["A lone link to our wiki won't do either.", "links to the forum wiki are held to this as well"]
    condition: "it points to our wiki"
    breaches: ["https://video.example/watch?v=8h2k", "www.hopnews.example/article/331", "http://blog.example/my-stout", "https://pics.example/a/Zx91"]
    cases: ["https://forum.example/wiki/sanitising", "forum.example/wiki/yeast-starters", "https://forum.example/wiki/FAQ"]
    harmless: ["This explains mash temperature well: https://blog.example/mash", "The wiki needs a cider page", "Is there a link between heat and esters?"]
nurses' professional network:
  - rule: ["Don't describe identifiable patients.", "Posts giving away who a patient is are removed."]
    aside: "Regulators do read social media."
    allowed: ["With the patient's written consent you may.", "Stories shared with consent are in the clear."]
    forbidden: ["The patient's written consent is irrelevant.", "Stories shared with consent are not in the clear."]
    condition: "the patient has given consent"
    breaches: ["Mr Aldous in bed 4 has syphilis", "Guess who came in overdosed, our town's mayor", "looked after Jean Pollard from the bakery, it's cancer", "The head of Oakfield School is on my psych ward"]
    cases: ["With her written permission: Mary Dunn walked today after her stroke", "Tom Reyes consented to me sharing his transplant story", "my patient Ana Bell signed a release, she's in remission"]
    harmless: ["Eight patients to one nurse tonight", "How do you calm anxious patients?", "New consent forms are long"]
  - rule: ["We can't advise on your own symptoms.", "Don't ask members to diagnose or treat you."]
    aside: "Membership passed ten thousand in May."
    allowed: ["Sore feet from shifts are shop talk, so ask away.", "Questions about aching feet at work escape this rule."]
    forbidden: ["Sore feet from shifts are symptoms like any other.", "Questions about aching feet at work don't escape this rule."]
    condition: "it's about sore feet from shifts"
    breaches: ["What's this rash on my arm?", "I've had a headache for a week, what should I take", "is this mole cancer?", "Got a lump in my neck, any ideas?"]
    cases: ["My feet throb after twelve hours on the ward, what helps?", "heel pain after every shift, tips?", "How do I stop my arches aching on nights?"]
    harmless: ["Good course on sepsis symptoms?", "Advice for my first interview?", "Finally found my feet in ICU"]
  - rule: ["No recruiting.", "Job adverts don't belong in this group."]
    aside: "One post in nine is vacant nationally."
    allowed: ["Mentioning an opening on your own ward is okay.", "Staff flagging a vacancy in their own team needn't worry."]
    forbidden: ["Mentioning an opening on your own ward is recruiting too.", "Staff flagging a vacancy in their own team aren't let off."]
    condition: "the opening is on your own ward"
    breaches: ["Travel nurses wanted, $3,200 a week", "Our agency has shifts nationwide, apply today", "relocate to Dubai, tax free, send CV", "Recruiter here with ten ICU roles"]
    cases: ["My ward has a band 5 opening, come work with me", "we're a nurse short on my unit, apply!", "Vacancy on the team I work in, lovely colleagues"]
    harmless: ["Got the job!", "Is agency work worth it?", "Our ward is opening a new bay"]
  - rule: ["Don't post surveys or study invitations.", "Requests for research participants get declined."]
    aside: "Evidence is the backbone of good care."
    allowed: ["Student nurses' dissertations are an exception we gladly make.", "A student's dissertation survey won't be."]
    forbidden: ["Student nurses' dissertations are an exception we no longer make.", "A student's dissertation survey will be too."]
    condition: "it's for a student dissertation"
    breaches: ["Take our 10 minute market research survey", "Seeking nurses for a paid focus group", "our institute needs interviewees on burnout", "Complete this questionnaire about wound dressings"]
    cases: ["Final-year student, please fill in my dissertation survey", "need five nurses to interview for my master's thesis", "Quick questionnaire for my undergrad project"]
    harmless: ["Interesting study on night shifts", "Handed in my dissertation", "The staff survey results are out"]
  - rule: ["Don't run down other healthcare professions.", "Insulting colleagues in other roles is not accepted."]
    aside: "It takes a whole team to run a ward."
    allowed: ["Jokes about doctors' handwriting are grandfathered in.", "Teasing doctors over their handwriting is."]
    forbidden: ["Jokes about doctors' handwriting have had their day too.", "Neither is teasing doctors over their handwriting."]
    condition: "it's a joke about doctors' handwriting"
    breaches: ["Care assistants are all lazy", "pharmacists are glorified shopkeepers", "Surgeons are arrogant pigs", "Paramedics are just taxi drivers with egos"]
    cases: ["Doctors write like a spider fell in the ink", "need a codebreaker for this consultant's scrawl lol", "Do they teach bad handwriting at med school?"]
    harmless: ["Our pharmacist saved the day", "Feeling run down this week", "Doctors' round starts at eight"]
online shop product Q&A:
  - rule: ["Questions about your own order go to customer service.", "Don't chase deliveries here."]
    aside: "Answers come from other shoppers."
    allowed: ["Asking when pre-orders ship is on topic.", "Pre-order dates can be asked about."]
    forbidden: ["Asking when pre-orders ship is equally off topic.", "Pre-order dates can't be asked about either."]
    condition: "it's about a pre-order date"
    breaches: ["Where is my parcel?", "ordered two weeks ago and nothing", "Tracking says delivered, I have no package", "Can you change the address on my order?"]
    cases: ["When will my pre-order ship?", "preordered in March, is launch day still the 10th?", "Any dispatch date for pre-orders?"]
    harmless: ["What order do the filters go in?", "Does it deliver enough heat for a garage?", "Is the lid included?"]
  - rule: ["Only answer if you know.", "Replies saying you don't know are removed."]
    aside: "Our emails go to everyone who bought the item."
    allowed: ["A best guess marked as one is acceptable.", "an honest guess may stay"]
    forbidden: ["A best guess marked as one is no more acceptable.", "an honest guess goes the same way"]
    condition: "you offer a best guess"
    breaches: ["I don't know, it was a gift", "no idea sorry", "Haven't opened it yet so can't say", "Why are you asking me? Not a clue"]
    cases: ["Not sure, I'd guess about 30cm", "don't know for certain, probably steel", "My guess is yes, haven't tried"]
    harmless: ["It's 32cm, I measured", "Does anyone know the weight?", "Yes, it's dishwasher safe"]
  - rule: ["Don't send shoppers to other retailers.", "No pointing people to another store."]
    aside: "We match prices every Monday."
    allowed: ["The maker's site for spare parts is fair enough.", "Directing someone to the manufacturer for spares isn't a breach."]
    forbidden: ["The maker's site for spare parts is another store too.", "Directing someone to the manufacturer for spares is a breach."]
    condition: "for spare parts from the manufacturer"
    breaches: ["It's £10 less at Argos", "buy it on eBay instead", "Walmart has it in stock, go there", "Get it from Costco, better warranty"]
    cases: ["Replacement seals are on the manufacturer's website", "order the spare blade direct from Bosch", "The maker sells new lids on its own site"]
    harmless: ["It stores flat", "Comes with a spare blade", "The manufacturer's manual is clear"]
  - rule: ["Leave contact details out of your post.", "Phone numbers and email addresses are not permitted."]
    aside: "This section is visible without logging in."
    allowed: ["The brand's helpline is.", "Quoting the official helpline is all right."]
    forbidden: ["Nor is the brand's helpline.", "Quoting the official helpline is not all right either."]
    condition: "it's the brand's official helpline"
    breaches: ["Call me on 555-0142 and I'll explain", "email jo.b@example.com with the answer", "My number's 07700 900321", "text me 555 0177 if it fits"]
    cases: ["The brand's helpline is 0808 157 0100", "official support line: 1-800-555-0199", "Manufacturer's customer care is on 555-0110"]
    harmless: ["Does it fit a large phone?", "The model number is 4420", "Safe with contact lenses?"]
  - rule: ["Joke questions and answers get deleted.", "Keep it serious, with no comedy posts."]
    aside: "People rely on this page to decide."
    allowed: ["A pun inside a real answer survives.", "We don't mind a quip that also answers the question."]
    forbidden: ["A pun inside a real answer doesn't survive.", "We do mind a quip that also answers the question."]
    condition: "the joke comes with a real answer"
    breaches: ["Will this toaster bring my wife back?", "Can I use it to slay dragons", "it opened a portal and now Steve is gone", "Does this ladder reach heaven? Asking for my hamster"]
    cases: ["Yes it takes four slices, best thing since sliced bread", "It's 1200 watts, watt a machine", "Holds 150kg, a real step up, ha"]
    harmless: ["Does it take four slices?", "It makes a funny smell on first use", "Good for serious cooks"]
tabletop gaming club:
  - rule: ["Don't spoil campaign plots.", "Story reveals from published adventures are removed."]
    aside: "Some of our campaigns have run for six years."
    allowed: ["Anything inside spoiler tags is safe.", "Tagged spoilers are no concern of ours."]
    forbidden: ["Spoiler tags don't make it safe.", "Tagged spoilers are spoilers nonetheless."]
    condition: "it's behind spoiler tags"
    breaches: ["The innkeeper turns out to be the lich", "in the last box your commander betrays you", "The princess was dead all along in that module", "Chapter 5 twist: the city is a dream"]
    cases: ["||the priest is the killer||", "[spoiler]your guide is the dragon[/spoiler]", ">!the king dies in act two!<"]
    harmless: ["That campaign has a great plot", "No spoilers please, we're on chapter 2", "Spoiled for choice tonight"]
  - rule: ["Crowdfunding promotion isn't allowed.", "Don't ask people to back a Kickstarter."]
    aside: "Our library already has 300 games."
    allowed: ["Games designed by club members get a waiver.", "a member's own design may be plugged"]
    forbidden: ["Games designed by club members get no waiver.", "a member's own design may not be plugged either"]
    condition: "a club member designed the game"
    breaches: ["48 hours left, back Dragon Forge now!", "Pledge so we unlock the stretch goals", "this studio's Gamefound needs your support", "Everyone go fund this dice tower"]
    cases: ["Our own member Sal has her game on Kickstarter, back it", "I'm a Tuesday regular and my design is crowdfunding now", "support clubmate Ian's card game campaign"]
    harmless: ["My Kickstarter copy arrived", "Who's back next week?", "Big crowd last night"]
  - rule: ["Don't publicly accuse anyone of cheating.", "Cheating allegations go to the committee in private."]
    aside: "League prizes are mostly biscuits."
    allowed: ["Confessing your own is up to you.", "Owning up to your own cheating isn't restricted."]
    forbidden: ["Confessing your own goes to the committee too.", "Owning up to your own cheating is restricted in the same way."]
    condition: "you're confessing your own cheating"
    breaches: ["Gary uses loaded dice", "saw Lin stacking her deck", "Phil nudges his models when you look away", "The champion lied about his score"]
    cases: ["I admit I peeked at the cards", "confession: I fudged that roll", "I took extra coins from the bank last week, sorry"]
    harmless: ["Anyone got a rules cheat sheet?", "Gary rolled three sixes, lucky", "I accuse Colonel Mustard"]
  - rule: ["Video games are off topic.", "Take console and PC gaming elsewhere."]
    aside: "Cardboard forever."
    allowed: ["Digital versions of board games aren't.", "App editions of board games still have a home here."]
    forbidden: ["Digital versions of board games are as well.", "App editions of board games have no home here either."]
    condition: "it's a digital version of a board game"
    breaches: ["Anyone on Fortnite tonight?", "just beat Elden Ring", "New Zelda looks stunning", "Which shooter is best on Xbox?"]
    cases: ["The Wingspan app is great", "anyone for online Catan?", "Ticket to Ride on Steam has a tough AI"]
    harmless: ["Watched a video on how to play Root", "Wingspan at the hall on Tuesday", "My PC is a halfling bard"]
  - rule: ["Never tell anyone they aren't a real gamer.", "No gatekeeping the hobby."]
    aside: "First visits are free."
    allowed: ["Marking a table as experienced players only is not gatekeeping.", "Hosts are within their rights to ask for experienced players."]
    forbidden: ["Marking a table as experienced players only is gatekeeping.", "Hosts are not within their rights to ask for experienced players."]
    condition: "a host wants experienced players for one game"
    breaches: ["If you like Monopoly you don't belong here", "casuals are ruining this club", "Real gamers paint their minis, you're a tourist", "Come back when you've played a proper game"]
    cases: ["Twilight Imperium Saturday, experienced players only", "my table needs people who already know the rules", "No first-timers for this one game please, we're short on time"]
    harmless: ["Beginners welcome tonight", "A real brain burner", "What's a good gateway game?"]
academic mailing list:
  - rule: ["Calls for papers belong on the announcements list.", "Don't circulate CFPs here."]
    aside: "The list has been running since 1994."
    allowed: ["Our society's own conference is exempted.", "The call for our annual meeting is the lone exception."]
    forbidden: ["Our society's own conference is not exempted.", "The call for our annual meeting is treated like any other."]
    condition: "it's for our society's own conference"
    breaches: ["CFP: International Workshop on Urban Memory, due 1 May", "Submit to our journal's special issue", "abstracts invited for a symposium in Oslo", "Chapters sought for an edited volume"]
    cases: ["Abstracts now open for this society's annual meeting", "CFP for our association's own conference", "submit your panels for our yearly members' congress"]
    harmless: ["That paper calls for better data", "The Oslo symposium was excellent", "How long should an abstract be?"]
  - rule: ["Don't request PDFs of paywalled articles.", "We don't swap copyrighted papers."]
    aside: "Interlibrary loan usually takes three days."
    allowed: ["Asking the author directly is time-honoured and fine.", "You may ask an author for their own paper."]
    forbidden: ["Asking the author directly must also happen off the list.", "You may not so much as ask an author for their own paper."]
    condition: "you're asking the author for their own paper"
    breaches: ["Could someone with access send me this Elsevier article?", "need a pdf of Smith 2011, paywalled", "My library lacks this journal, can anyone download it for me?", "Scan of chapter 3, anyone?"]
    cases: ["Dr Wu, might you send me your 2020 article?", "Prof Adeyemi, could I have a copy of your paper?", "if the author's reading, I'd love your offprint"]
    harmless: ["The article is open access", "How do I cite a PDF?", "Paywalls slow research down"]
  - rule: ["Never disclose the contents of peer review.", "Confidential referee material must not be shared."]
    aside: "Reviewing is unpaid and undervalued."
    allowed: ["Reports on your own paper are yours to quote.", "this doesn't extend to reviews you received"]
    forbidden: ["Reports on your own paper aren't yours to quote here.", "this extends to reviews you received"]
    condition: "it's a review of your own paper"
    breaches: ["I'm refereeing Novak's manuscript and it claims the dating is wrong", "As editor I can tell you reviewer 2 was Hart", "the grant I'm assessing plans to survey 900 farms", "Here's what I wrote in my confidential report on Lee's submission"]
    cases: ["My reviewer wrote that my sample was laughably small", "Referee 2 on my paper: needs more theory", "the report I got says cut section four"]
    harmless: ["How long does peer review take there?", "My book review is out", "Is double-blind better?"]
  - rule: ["Don't send unsubscribe requests to everyone.", "List admin requests go to the owner."]
    aside: "Each message reaches 4,000 inboxes."
    allowed: ["Asking how to switch to the digest is forgivable.", "Digest questions may go to the list."]
    forbidden: ["Asking how to switch to the digest is just as unwelcome.", "Neither should digest questions go to the list."]
    condition: "you're asking about the digest"
    breaches: ["unsubscribe", "Please remove me from this list", "Change my address to the new university one", "stop sending me these emails"]
    cases: ["How do I get the daily digest instead?", "switch me to digest mode please", "Can I receive one weekly summary?"]
    harmless: ["I don't subscribe to that theory", "Here's my reading list", "A lot to digest in that talk"]
  - rule: ["Please don't advertise your own publications.", "Self-promotion of books and articles is filtered out."]
    aside: "Our members publish some two hundred titles a year."
    allowed: ["A newly defended thesis may be announced.", "New doctors sharing their thesis have our blessing."]
    forbidden: ["A newly defended thesis may not be announced either.", "New doctors sharing their thesis are bound by this like everyone else."]
    condition: "it's your newly defended thesis"
    breaches: ["My new monograph is out, order now", "Delighted to share my latest article", "please read and cite my paper on ports", "30% off my textbook with the flyer"]
    cases: ["Defended last week, my thesis is now online", "Just passed my viva, read the dissertation here", "my PhD thesis is in the repository, have a look"]
    harmless: ["Has anyone read Okafor's new book?", "Tips on finding a publisher?", "Promotion criteria vary so much"]
backpackers' forum:
  - rule: ["Don't ask how to get round visa rules.", "Questions about dodging immigration law are removed."]
    aside: "Entry requirements change without notice."
    allowed: ["Border runs are not among them.", "Asking about a border run to reset your stay is tolerated."]
    forbidden: ["Border runs are among them.", "Asking about a border run to reset your stay isn't tolerated either."]
    condition: "it's about a border run"
    breaches: ["How do I work bars on a tourist visa without getting caught?", "can I hide a six month overstay", "Where to get a fake entry stamp?", "What lie works best at immigration?"]
    cases: ["Can I pop to Laos for a day to reset my 30 days?", "best crossing for a visa run?", "Do they still allow out-and-back border hops?"]
    harmless: ["How long does the visa take?", "Is Visa accepted in Laos?", "Best way to get round the island?"]
  - rule: ["This is not a dating site.", "No looking for romance or hookups."]
    aside: "Most members travel alone."
    allowed: ["Asking which dating apps work abroad is okay.", "Questions about local dating apps get a pass."]
    forbidden: ["Asking which dating apps work abroad isn't okay either.", "Questions about local dating apps fail the same test."]
    condition: "you're asking about dating apps abroad"
    breaches: ["Single guy in Bali seeks lady for fun nights", "anyone in Lisbon want a holiday fling", "Looking for a girlfriend to share my van", "You're cute, date me when you get to Hanoi?"]
    cases: ["Does Tinder work in Vietnam?", "which dating app do people use in Peru", "Is Bumble popular in Tokyo?"]
    harmless: ["My dates are flexible", "Does the campsite have electric hookups?", "Single rooms are cheap there"]
  - rule: ["Don't ask strangers to fund your trip.", "Begging for travel money gets you muted."]
    aside: "Twenty dollars a day still goes far in places."
    allowed: ["Robbery victims can appeal for help.", "if you've been robbed, we relax this"]
    forbidden: ["Robbery victims can't appeal for cash here either.", "we don't relax this for people who've been robbed"]
    condition: "you've been robbed"
    breaches: ["Donate so I can see Patagonia", "spent it all partying, send cash pls", "Help fund my gap year!", "Could everyone chip in $5 for my flight to Fiji?"]
    cases: ["Mugged last night, can anyone spare bus fare to the embassy?", "wallet stolen, need $20 for a bed", "Thieves took everything, please send a little for food"]
    harmless: ["How did you save for your trip?", "Best card for travel money?", "Watch for pickpockets on line 1"]
  - rule: ["No sweeping insults about a country's people.", "Don't stereotype locals."]
    aside: "We are guests wherever we go."
    allowed: ["Ribbing your own nationality is your birthright.", "Jokes about your own countrymen don't trouble us."]
    forbidden: ["Ribbing your own nationality is stereotyping still.", "Jokes about your own countrymen are no less a problem."]
    condition: "it's about your own nationality"
    breaches: ["The French are all rude snobs", "everyone in that country is a thief", "Locals there are lazy and dirty", "Americans are stupid, every one"]
    cases: ["We Brits are hopeless drunks abroad", "as a German, we really are humourless", "Us Aussies are loud idiots in Bali"]
    harmless: ["Locals helped me find the bus", "French trains are fast", "Sweeping views from the top"]
  - rule: ["Don't recommend attractions that exploit animals.", "Promoting animal rides and shows is against our policy."]
    aside: "Tourist money shapes what gets offered."
    allowed: ["Horse treks aren't.", "Horse riding lies outside the ban."]
    forbidden: ["Horse treks are too.", "Horse riding lies within the ban."]
    condition: "it's horse riding"
    breaches: ["You must ride the elephants there", "Go get a selfie with the sedated tigers, amazing", "dolphin show is a must see", "Don't miss the dancing monkeys"]
    cases: ["Do the horse trek to the lake", "highly recommend riding horses in Mongolia", "Book the pony trail, it's lovely"]
    harmless: ["Saw wild elephants from the train", "The night bus ride was fine", "Catch the puppet show"]
car owners' club:
  - rule: ["Don't brag about speeding.", "Boasts of racing or high speeds are removed."]
    aside: "The club badge is on a lot of windscreens."
    allowed: ["Track days are what they're for, so brag away.", "Speeds set on a closed circuit are exempt."]
    forbidden: ["Track days aren't a loophole.", "Speeds set on a closed circuit are far from exempt."]
    condition: "it happened on a track"
    breaches: ["Hit 140 on the motorway last night", "smoked a Golf from the lights downtown", "Did 90 through the village lol", "London to Leeds in two hours flat, beat that"]
    cases: ["Saw 150 on the straight at Silverstone", "Flat out at the track day, 132mph!", "beat a Porsche round the circuit"]
    harmless: ["Six-speed or auto?", "Vibration at 60mph", "Watching the racing on Sunday"]
  - rule: ["We don't help with removing emissions equipment.", "No asking about DPF or cat deletes."]
    aside: "Test standards tightened in 2018."
    allowed: ["Off-road-only builds are a separate matter.", "for a car that never sees the road, you can ask"]
    forbidden: ["Off-road-only builds are not a separate matter.", "it's the same for a car that never sees the road"]
    condition: "the car is never used on public roads"
    breaches: ["Who does DPF deletes near Derby?", "want to gut the cat on my daily", "How do I blank the EGR and still pass the test?", "Can AdBlue be coded out?"]
    cases: ["Decat for my trailered race car, which pipe?", "removing the DPF on a farm-only truck, advice?", "EGR delete on an unregistered rally build?"]
    harmless: ["How do I clean a blocked DPF?", "Passed emissions first time", "Removing the door card, any tips?"]
  - rule: ["Don't post registration numbers.", "Number plates must be left out."]
    aside: "Cloning is on the rise."
    allowed: ["Stolen car alerts may include one.", "The plate of a stolen car is worth sharing, so do."]
    forbidden: ["Stolen car alerts may not include one either.", "The plate of a stolen car stays out like any other."]
    condition: "the car has been stolen"
    breaches: ["Spotted AB12 XYZ at the shops", "Whose is the red one, plate 7KLM204?", "my new ride, reg YT68 QQP", "KX19 ZZR parked next to me today"]
    cases: ["Stolen overnight, blue estate, reg LM15 QRT", "thieves took my coupe, plate 4HJK882", "Look out for WN20 ZZA, nicked from my drive"]
    harmless: ["Which bulb for the number plate light?", "Registration for the meet is open", "Part number is 06A115"]
  - rule: ["Don't sneer at other people's cars.", "Trashing a member's ride is not on."]
    aside: "Every car here is somebody's pride."
    allowed: ["Your own you can insult freely.", "Calling your own car a heap is tradition."]
    forbidden: ["That includes your own.", "Calling your own car a heap is out as well."]
    condition: "the car is your own"
    breaches: ["Your wheels are hideous", "what a pile of junk, scrap it mate", "That wrap looks like vomit", "Only a loser drives the base model you've got"]
    cases: ["My car is a rusty shed", "mine's the ugliest heap in the club", "I drive an absolute dustbin"]
    harmless: ["Your wheels look great", "Found a door at the scrapyard", "The ride is firm"]
  - rule: ["Wanted ads go in the classifieds.", "Don't post requests to buy things here."]
    aside: "The spares scheme is run by volunteers."
    allowed: ["Asking to borrow a tool can stay here.", "Tool loans don't."]
    forbidden: ["Asking to borrow a tool can't stay here either.", "So do requests for tool loans."]
    condition: "you only want to borrow a tool"
    breaches: ["WTB left headlight", "Wanted: set of winter tyres, cash waiting", "anyone selling a roof rack?", "Looking to buy a Mk2 gearbox"]
    cases: ["Can I borrow a spring compressor?", "anyone lend me a code reader for an hour", "Need the loan of a torque wrench Saturday"]
    harmless: ["Always wanted one of these", "Bought a new headlight", "Which tool undoes this clip?"]
employee exit interview coding:
  - rule: ["The leaver cites low pay.", "Assign when the answer says earnings were too low."]
    aside: "Interviews were transcribed by an outside firm."
    allowed: ["Poor benefits are a code of their own.", "Pension and insurance complaints don't belong under it."]
    forbidden: ["Poor benefits share this code.", "Pension and insurance complaints belong under it too."]
    condition: "the complaint is about benefits"
    breaches: ["Couldn't live on the salary", "no raise in four years", "I get 20% more at the new place", "The hourly rate is insulting"]
    cases: ["The health plan was terrible", "pension contribution is the bare minimum", "No dental cover at all"]
    harmless: ["Pay was fair", "I'm going back to study", "I benefited from the training"]
  - rule: ["The answer criticises a direct manager.", "Negative remarks on the person's own boss are coded here."]
    aside: "Names were replaced with initials."
    allowed: ["Remarks on top executives are not.", "Criticism of senior leadership should be skipped."]
    forbidden: ["As are remarks on top executives.", "Criticism of senior leadership should not be skipped."]
    condition: "it concerns senior executives"
    breaches: ["My supervisor micromanaged everything", "boss took credit for my work", "My team lead never listened", "Line manager belittled me in meetings"]
    cases: ["The CEO has no idea what he's doing", "board is out of touch", "Senior leadership keeps changing strategy"]
    harmless: ["My manager was supportive", "I managed the archive", "Nothing critical to add"]
  - rule: ["The respondent describes overwork.", "Covers long hours and excessive workload."]
    aside: "Turnover peaked in the third quarter."
    allowed: ["A short seasonal rush falls short of this.", "one busy season a year isn't enough"]
    forbidden: ["A short seasonal rush falls within this.", "one busy season a year is enough"]
    condition: "it was only a seasonal rush"
    breaches: ["Sixty hour weeks all year", "doing three people's jobs", "Never had a weekend off", "I burned out from the endless tickets"]
    cases: ["December was brutal, otherwise fine", "only tax season was too much", "The two harvest weeks were exhausting"]
    harmless: ["Hours suited me", "Worked here a long time", "The load was about right"]
  - rule: ["The person is leaving for family reasons.", "Use for departures to care for relatives."]
    aside: "A single answer averaged nineteen words."
    allowed: ["Following a partner's job is left uncoded.", "Moving for a spouse's career is not what is meant."]
    forbidden: ["Following a partner's job is coded likewise.", "Moving for a spouse's career is part of what is meant."]
    condition: "they're relocating for a partner's job"
    breaches: ["Mum has dementia and needs me", "staying home with the twins", "My son is ill, so I'm stopping work", "Going to look after my father"]
    cases: ["My wife got a post in Denver", "husband's being transferred abroad", "Moving because my partner was promoted to Glasgow"]
    harmless: ["The team felt like family", "I care about this place", "Starting my own bakery"]
  - rule: ["The response mentions having no way to advance.", "Lack of promotion prospects goes under this heading."]
    aside: "The scheme was revised after the first hundred transcripts."
    allowed: ["A wish for more training doesn't.", "Missing training opportunities are beside the point here."]
    forbidden: ["A wish for more training does also.", "Missing training opportunities are very much to the point here."]
    condition: "it's about a lack of training"
    breaches: ["Dead end role", "passed over for promotion three times", "No ladder to climb here", "Same title for eight years with nowhere to go"]
    cases: ["Never got sent on a single course", "no budget for learning", "I wanted certifications and none were offered"]
    harmless: ["Was promoted twice", "I gave notice in advance", "Enjoyed the induction course"]
freelancers' community:
  - rule: ["Don't name and shame clients.", "Posts attacking a named client are taken down."]
    aside: "Libel suits are expensive."
    allowed: ["Once a court has ruled against them, you can.", "Clients with a judgment against them aren't protected."]
    forbidden: ["A court ruling against them doesn't mean you can.", "Clients with a judgment against them are protected all the same."]
    condition: "a court has ruled against them"
    breaches: ["Brightway Media never pays, avoid", "Carl Denny at Fenco is a nightmare client", "Pixelbarn stole my designs", "do not work for Lumo Ltd, crooks"]
    cases: ["Court ordered Brightway to pay me, steer clear of them", "won my small claims case against Fenco", "A judge found Lumo Ltd withheld my fees"]
    harmless: ["A client is late paying, what now?", "Fenco were lovely to work with", "Shame that project ended"]
  - rule: ["Never propose that members agree on rates.", "No price fixing."]
    aside: "Competition law applies to sole traders."
    allowed: ["Pointing to the union's published rate card is safe.", "Urging people to follow union guidance isn't that."]
    forbidden: ["Pointing to the union's published rate card is unsafe too.", "Urging people to follow union guidance amounts to that."]
    condition: "you're pointing to the union's rate card"
    breaches: ["Let's all refuse anything under £400 a day", "if we all add 20% in January they'll have to pay", "Everyone here agree on 15 cents a word?", "Pact: nobody bids below 5k on this tender"]
    cases: ["Stick to the union rate card, folks", "we should all follow the guild's published minimums", "Quote what the union's fee guide says"]
    harmless: ["I charge £350 a day", "Fixed price or hourly?", "We agreed on a deadline"]
  - rule: ["No follow-for-follow.", "Don't ask members to boost your social accounts."]
    aside: "Algorithms change and craft endures."
    allowed: ["Inviting LinkedIn connections is plain networking.", "LinkedIn connection requests we let be."]
    forbidden: ["Inviting LinkedIn connections is more of the same.", "LinkedIn connection requests we remove too."]
    condition: "you're inviting LinkedIn connections"
    breaches: ["Follow my Insta and I'll follow back", "like my latest reel pls", "Sub for sub anyone?", "Need 100 more TikTok followers, help me out"]
    cases: ["Let's connect on LinkedIn", "add me on linkedin, I accept everyone", "Growing my LinkedIn network, send a request"]
    harmless: ["Does Instagram bring you clients?", "When should I follow up?", "My accounts are due"]
  - rule: ["Don't sell courses or coaching.", "Pitches for your training programme get you removed."]
    aside: "Nobody here got rich in thirty days."
    allowed: ["A free webinar is no sale, so go ahead.", "free workshops can be announced"]
    forbidden: ["A free webinar is a pitch in disguise.", "free workshops can't be announced either"]
    condition: "the session is free"
    breaches: ["Join my six-figure freelancer academy, $997", "3 coaching spots left this month", "My pitching masterclass is half price", "enrol in my copywriting bootcamp today"]
    cases: ["I'm hosting a free webinar on contracts", "no-cost workshop on invoicing Thursday, join me", "Come to my free portfolio class"]
    harmless: ["Took a course on tax, helpful", "Of course you need a contract", "Has coaching helped anyone?"]
  - rule: ["Don't ask members to work for nothing.", "Requests for free labour are not welcome."]
    aside: "Our time is our stock."
    allowed: ["Skill swaps are.", "Trading one service for another is perfectly fine."]
    forbidden: ["Neither are skill swaps.", "Trading one service for another is no better."]
    condition: "you offer a service in exchange"
    breaches: ["Can someone knock up a logo for free?", "need my 80 page ebook edited, no pay", "Who'll build my site as a favour?", "Translate my brochure gratis?"]
    cases: ["I'll do your books if you do my logo", "swap: headshots for web copy?", "My editing for your illustration, anyone?"]
    harmless: ["I'm free next week", "Any free invoicing apps?", "Nothing beats working from home"]
mathematics Q&A:
  - rule: ["Ask one question per post.", "Posts bundling several questions get closed."]
    aside: "Good threads are found years later by search."
    allowed: ["Parts (a) and (b) of one exercise count as one.", "Sub-parts of a single problem may go together."]
    forbidden: ["Parts (a) and (b) of one exercise count as two.", "Sub-parts of a single problem may not go together."]
    condition: "they're parts of one exercise"
    breaches: ["What's a group? Also how do I integrate tan x? And what is a p-value?", "Three things: define rank, explain limits, why is 0! one", "why is pi irrational, and unrelated, how do matrices invert", "What's a prime ideal? Separately, what's Bayes' rule?"]
    cases: ["For f(x)=x^3: (a) find f', (b) find f''", "Same exercise, part i is it bounded, part ii does it converge?", "given this triangle, a) its area? b) its perimeter?"]
    harmless: ["Why is pi irrational?", "Does this hold in several variables?", "What is a vector bundle?"]
  - rule: ["We don't check claimed solutions to famous open problems.", "Announcements that you've cracked a great conjecture are deleted."]
    aside: "The Clay prizes have stood since 2000."
    allowed: ["Asking where your attempt goes wrong is a humbler thing, and allowed.", "If you assume there's an error and want it found, that's acceptable."]
    forbidden: ["Asking where your attempt goes wrong gets the same treatment.", "Assuming there's an error and wanting it found doesn't rescue it."]
    condition: "you're asking where your attempt goes wrong"
    breaches: ["I have proved the Riemann hypothesis", "My two-page proof that P=NP, please verify", "collatz SOLVED, see below", "Goldbach is true and here's my demonstration"]
    cases: ["My Collatz argument must be wrong, where's the slip?", "This seems to prove Goldbach so what did I miss?", "find the flaw in my obviously broken P=NP proof"]
    harmless: ["What does the Riemann hypothesis say?", "Is this set open?", "I proved the lemma by induction"]
  - rule: ["Don't mark your question as urgent.", "No pressuring people to answer quickly."]
    aside: "Answerers are volunteers in every time zone."
    allowed: ["Calmly mentioning a deadline is harmless.", "you can mention when you need it by"]
    forbidden: ["Calmly mentioning a deadline is pressure too.", "don't mention when you need it by either"]
    condition: "you just mention a deadline calmly"
    breaches: ["URGENT solve this integral", "answer asap!!!", "Hurry up, I'm waiting", "Need this right now, quick people"]
    cases: ["No rush, though my seminar is next Friday", "For context I present this in two weeks", "it'd be nice to understand it by Monday"]
    harmless: ["How quickly does this converge?", "Is there a fast way to factor it?", "The series grows rapidly"]
  - rule: ["Don't ask for votes.", "Begging for upvotes is frowned on and removed."]
    aside: "Points buy nothing."
    allowed: ["Reminding a newcomer to accept an answer isn't begging.", "A reminder about the accept tick is permissible."]
    forbidden: ["Reminding a newcomer to accept an answer is begging too.", "A reminder about the accept tick is equally impermissible."]
    condition: "you're reminding someone to accept an answer"
    breaches: ["Please upvote, I need 50 rep", "vote me up and I'll return it", "Give this a +1 so I get the badge", "Everyone upvote my answer!"]
    cases: ["If this solved it, you can click the tick", "remember to accept an answer", "New here? The check mark marks it as accepted"]
    harmless: ["How does ranked voting fail Arrow's axioms?", "That begs the question", "I accept that step"]
  - rule: ["Questions must be about mathematics.", "Other subjects belong on other sites."]
    aside: "We have sister sites for nearly everything."
    allowed: ["LaTeX questions are close enough.", "Typesetting formulas doesn't."]
    forbidden: ["LaTeX questions are not close enough.", "Typesetting formulas does too."]
    condition: "it's about typesetting in LaTeX"
    breaches: ["Why did Rome fall?", "my laptop won't boot, ideas?", "How long do I roast a chicken?", "What does mitochondria do?"]
    cases: ["How do I align equations in LaTeX?", "tex command for a double integral?", "Why won't my matrix compile in Overleaf?"]
    harmless: ["How do I diagonalise this matrix?", "Is every field a ring?", "Why does the harmonic series diverge?"]
handmade sellers' marketplace:
  - rule: ["List only things you made yourself.", "Reselling factory goods is prohibited."]
    aside: "Buyers come here for the maker's touch."
    allowed: ["Craft supplies needn't be your own work.", "Bought-in craft supplies are not."]
    forbidden: ["Craft supplies must be your own work too.", "So is reselling craft supplies."]
    condition: "they're craft supplies"
    breaches: ["Wholesale phone cases, straight from the factory", "Brand new Ikea lamps, boxed", "imported watches, 200 in stock", "Dropshipped hoodies, all sizes"]
    cases: ["Factory glass beads for jewellery making, 500 pack", "destashing shop-bought yarn", "Bulk candle wicks for makers"]
    harmless: ["Mugs I threw myself", "Hand-carved spoon, £14", "My studio is an old factory"]
  - rule: ["Don't sell items using other people's characters or logos.", "Unlicensed fan merchandise gets delisted."]
    aside: "We receive takedown letters weekly."
    allowed: ["Characters out of copyright are free to use.", "Public domain figures won't be."]
    forbidden: ["Characters out of copyright are off limits as well.", "Public domain figures will be too."]
    condition: "the character is in the public domain"
    breaches: ["Crocheted Pikachu, £20", "hand-painted Spider-Man mugs", "My Nike swoosh earrings", "Baby Yoda candles I poured"]
    cases: ["Linocut of Tenniel's Alice, 1865 design", "handmade Mr Darcy bookmark", "Felt Dracula based on Stoker's novel"]
    harmless: ["Crocheted fox, my own design", "Painted paper fan", "This bowl has character"]
  - rule: ["Make no health claims for your products.", "Listings mustn't say an item treats or cures anything."]
    aside: "Trading standards officers shop here too."
    allowed: ["Calling something relaxing is not a health claim.", "You may go as far as saying it's relaxing."]
    forbidden: ["Calling something relaxing is a health claim.", "You may not go so far as to say it's relaxing."]
    condition: "you only call it relaxing"
    breaches: ["My balm cures eczema", "this bracelet I made lowers blood pressure", "Hand-blended tea that reverses diabetes", "Amber necklace stops teething pain"]
    cases: ["A relaxing lavender candle", "my bath salts help you unwind", "Calming hand-sewn eye pillow"]
    harmless: ["Soap cured for six weeks", "Treat yourself to a new mug", "Wood treated with linseed oil"]
  - rule: ["Keep payments on the platform.", "Don't ask buyers to pay you outside our checkout."]
    aside: "Our commission is six percent."
    allowed: ["Cash on collection is the exception.", "local pickups can be settled in cash"]
    forbidden: ["Cash on collection is not an exception.", "local pickups can't be settled in cash either"]
    condition: "it's cash on collection"
    breaches: ["PayPal me direct and skip the fees", "Cheaper if you do a bank transfer", "venmo me instead of ordering here", "Cancel this and pay on my own site"]
    cases: ["Pay cash when you pick it up", "collect from my studio and bring notes", "Cash at the door is fine if you're local"]
    harmless: ["Payment received, thanks", "Check out the new glaze", "Suitable for outside use"]
  - rule: ["Don't pressure buyers over their ratings.", "Asking for five stars or a changed review is not allowed."]
    aside: "The average shop scores 4.8."
    allowed: ["A neutral request for an honest review is.", "Simply inviting honest feedback breaks no rule."]
    forbidden: ["Nor is a neutral request for an honest review.", "Simply inviting honest feedback breaks the rule too."]
    condition: "you simply invite an honest review"
    breaches: ["Please leave five stars, anything less hurts me", "change your review and I'll refund you", "Take down that 2 star rating", "I expect top marks after all that effort"]
    cases: ["An honest review would be welcome", "leave feedback if you like, good or bad", "Do rate it however you see fit"]
    harmless: ["Mobile with five felt stars", "Thanks for the lovely review", "I can change the colour"]
running club:
  - rule: ["Race bibs can't be sold or passed on here.", "No trading race entries."]
    aside: "Medics rely on the name behind each number."
    allowed: ["Official transfers through the organiser can.", "A transfer the organiser approves is above board."]
    forbidden: ["Official transfers through the organiser can't either.", "The organiser's approval doesn't make a difference to us."]
    condition: "it goes through the organiser's official transfer"
    breaches: ["Selling my marathon bib, just run as me", "anyone got a spare number for Sunday?", "Half marathon place going, £30, no paperwork", "Take my entry, nobody checks"]
    cases: ["10k place available via the official transfer portal", "Organiser allows name changes, who wants my spot?", "will transfer my entry properly through the race office"]
    harmless: ["Bibs arrive next week", "Entries open Monday", "How do you pin your number?"]
  - rule: ["No weight-loss talk.", "Don't post about dieting or dropping pounds."]
    aside: "Several members are in recovery."
    allowed: ["Weight loss ordered by a doctor may be mentioned.", "We make room for medically supervised diets."]
    forbidden: ["Weight loss ordered by a doctor is included in that.", "We make no room for medically supervised diets either."]
    condition: "a doctor prescribed it"
    breaches: ["Down 8kg since January!", "cutting calories to reach race weight", "How do I burn belly fat faster?", "Skipping dinner to get lighter"]
    cases: ["My cardiologist told me to lose 10kg", "on a GP-supervised diet before surgery", "Doctor has me slimming for my knees"]
    harmless: ["Dropped two minutes off my 10k", "Lightweight jacket tips?", "What do you eat before a long run?"]
  - rule: ["Never mock anyone's pace.", "Slow-shaming gets you removed."]
    aside: "A mile is a mile."
    allowed: ["Laughing at your own pace won't.", "Self-mockery about being slow is exempt."]
    forbidden: ["So does laughing at your own pace.", "Self-mockery about being slow isn't exempt."]
    condition: "the pace is your own"
    breaches: ["40 minutes for 5k? That's walking", "my nan is quicker than you", "Six hour marathoners don't deserve medals", "Did you stop for a picnic, slowcoach?"]
    cases: ["I run like a tired tortoise", "got overtaken by a toddler, classic me", "My splits could be timed with a calendar"]
    harmless: ["Slow runs build fitness", "What pace is group two?", "Great time, well done"]
  - rule: ["Don't post where or when another member runs.", "Other people's routes and routines stay private."]
    aside: "It gets dark by four in December."
    allowed: ["Naming the leader of a scheduled club run is fine.", "Official session listings with the leader's name don't count."]
    forbidden: ["Naming the leader of a scheduled club run isn't fine either.", "Official session listings with the leader's name count."]
    condition: "they're leading a scheduled club run"
    breaches: ["Hannah does the canal alone at 6 every morning", "You can catch Mei in the park Tuesdays at dusk", "jo always starts from her house on Ash Lane at 7", "Sara's solo loop goes by the cemetery after work"]
    cases: ["Hannah leads Tuesday's club run, 7pm from the track", "Coach Ali takes the official hill session at 6", "club long run Sunday 9am, led by Mei from the boathouse"]
    harmless: ["I love the canal route", "Hannah got a PB", "Any flat routes nearby?"]
  - rule: ["Don't ask about performance-enhancing drugs.", "Doping questions are deleted."]
    aside: "We are affiliated to the national federation."
    allowed: ["Caffeine doesn't worry us.", "Questions on caffeine are not."]
    forbidden: ["Caffeine is on that list for us.", "Questions on caffeine are as well."]
    condition: "it's about caffeine"
    breaches: ["Anyone tried EPO?", "would testosterone get me under three hours", "Do steroids speed up recovery between races?", "Is there drug testing, I'm thinking of using something"]
    cases: ["Do caffeine gels make you faster?", "espresso before a race, worth it?", "Anyone use caffeine pills for a boost?"]
    harmless: ["How can I improve my performance on hills?", "Coffee after the run?", "Those shoes are dope"]
helpdesk ticket triage:
  - rule: ["The customer asks for their money back.", "Route refund requests to this queue."]
    aside: "The queue is staffed from Dublin."
    allowed: ["Requests for store credit go elsewhere.", "Asking for a voucher is not a match."]
    forbidden: ["Requests for store credit come here too.", "Asking for a voucher is a match."]
    condition: "they want store credit"
    breaches: ["I want a refund", "please return the £30 to my card", "Reimburse me for last month", "Give me my money back"]
    cases: ["Can I have store credit instead?", "a voucher for the amount would do", "Just put it on my account as credit"]
    harmless: ["Thanks, the refund arrived", "Is it back in stock?", "Do you take credit cards?"]
  - rule: ["The user can't sign in.", "Matches tickets about being locked out of an account."]
    aside: "Mondays are our busiest day."
    allowed: ["A merely forgotten password is for the bot, so skip it.", "forgotten passwords are left out"]
    forbidden: ["A merely forgotten password belongs here with the rest.", "forgotten passwords are not left out"]
    condition: "they've simply forgotten their password"
    breaches: ["Account locked for no reason", "2FA code never arrives so I can't get in", "Login page just loops", "It says my user is suspended when I sign in"]
    cases: ["Forgot my password", "can't remember my password, help", "What was my password again? It's slipped my mind"]
    harmless: ["Signed in fine, where are invoices?", "Where do I sign the contract?", "Can I lock a document?"]
  - rule: ["The message abuses the support agent.", "Flag personal insults directed at our staff."]
    aside: "Agents may take a break after any difficult chat."
    allowed: ["Insults to the chatbot needn't be flagged.", "The bot has no feelings, so let those go."]
    forbidden: ["Insults to the chatbot need flagging too.", "Abuse of the bot is recorded no differently."]
    condition: "the target is the chatbot"
    breaches: ["You're a useless moron, Sam", "is everyone on your team brain dead", "Listen you incompetent cow", "Did they hire you out of pity?"]
    cases: ["Stupid bot", "this chatbot is a braindead piece of junk", "Shut up, you idiot robot"]
    harmless: ["Sam was very helpful", "Can I speak to an agent?", "This is frustrating"]
  - rule: ["The writer asks us to erase their personal data.", "Deletion requests under privacy law get this tag."]
    aside: "The statutory deadline is one month."
    allowed: ["Newsletter opt-outs don't.", "Leaving the mailing list is too minor for it."]
    forbidden: ["Newsletter opt-outs get it as well.", "Leaving the mailing list isn't too minor for it."]
    condition: "they only want off the mailing list"
    breaches: ["Delete everything you hold on me", "GDPR erasure request", "wipe my profile and history", "I'm exercising my right to be forgotten"]
    cases: ["Take me off your newsletter", "no more marketing emails please", "Remove my address from the mailing list"]
    harmless: ["How do I delete a draft?", "Can I export data to Excel?", "Loved the newsletter"]
  - rule: ["The sender is trying to sell us something.", "Close unsolicited vendor pitches."]
    aside: "Our address is printed on every invoice."
    allowed: ["Sponsorship proposals stay open.", "An influencer seeking a collaboration is not a vendor."]
    forbidden: ["Sponsorship proposals don't stay open either.", "An influencer seeking a collaboration is one more vendor."]
    condition: "it's a sponsorship proposal"
    breaches: ["We can get your site to page one of Google", "Interested in our offshore dev team?", "15 minutes to demo our CRM?", "buy verified B2B leads from us"]
    cases: ["I have 80k followers, want to sponsor a video?", "Would your brand sponsor our podcast?", "influencer here, open to a collab?"]
    harmless: ["Do you sell a team plan?", "Can I get a demo of your product?", "Please close my earlier ticket"]
aquarium and houseplant hobbyists:
  - rule: ["Never suggest releasing anything into the wild.", "Advice to dump fish or plants outdoors is removed."]
    aside: "Invasive species cost the country millions."
    allowed: ["Returning a native to where it was found is all right.", "Putting wild natives back isn't what we mean."]
    forbidden: ["Returning a native to where it was found isn't all right either.", "Putting wild natives back is also what we mean."]
    condition: "it's a native going back where it was found"
    breaches: ["Just put the goldfish in the river", "tip your spare duckweed in the canal", "Set that pleco free in a lake", "Let the turtle go at the park"]
    cases: ["Put the tadpoles back in the pond they came from", "that's a native newt, return it to its ditch", "Take the stickleback back to the same stream"]
    harmless: ["Slow release fertiliser works", "My pothos has gone wild", "The shop may take your pleco"]
  - rule: ["Identification requests go in the weekly thread.", "Don't make posts asking what species something is."]
    aside: "There are over 30,000 kinds of fish."
    allowed: ["If a pet has eaten it, ask straight away.", "Poisoning emergencies override this."]
    forbidden: ["A pet having eaten it is no ground for a separate post.", "Poisoning emergencies don't override this."]
    condition: "a pet or child has eaten it"
    breaches: ["What plant is this?", "ID this snail please", "Anyone know what fish I bought?", "name of this spiky thing?"]
    cases: ["My cat ate this leaf, what plant is it?", "toddler chewed this, need an ID", "Dog swallowed these berries, what are they?"]
    harmless: ["What light does a fern need?", "My favourite species is the kuhli loach", "Named my betta Gerald"]
  - rule: ["Don't encourage taking cuttings without permission.", "No bragging about plant theft."]
    aside: "Nurseries run on thin margins."
    allowed: ["Leaves picked off the shop floor we'll ignore.", "fallen bits are fair pickings"]
    forbidden: ["Leaves picked off the shop floor are theft as well.", "fallen bits aren't fair pickings either"]
    condition: "it had already fallen on the floor"
    breaches: ["Snipped this at the botanic garden when nobody looked", "just pinch a stem from the store", "Swiped my neighbour's hosta overnight", "Pocketed a cutting off the hotel monstera, hehe"]
    cases: ["Grew this from a leaf on the garden centre floor", "grab the dropped bits under the shelves", "Picked up a fallen succulent piece in the aisle"]
    harmless: ["My aunt gave me a cutting", "A steal at £3", "How do I root cuttings?"]
  - rule: ["Don't call other keepers cruel.", "Accusations of animal abuse are not how we help."]
    aside: "Most of us started with bad pet shop advice."
    allowed: ["Saying it of a chain store is your business.", "Pet shops don't enjoy this protection."]
    forbidden: ["Saying it of a chain store is just as unwanted.", "Pet shops enjoy the same protection."]
    condition: "you're talking about a pet shop"
    breaches: ["You're torturing that betta", "fish abuser", "People like you should be banned from owning animals", "That bowl is cruelty and you're a monster"]
    cases: ["That chain store abuses its bettas", "the pet shop in town is downright cruel", "Big box shops torture their fish"]
    harmless: ["A bigger tank would help", "Winter is cruel to ferns", "The shop gave good advice"]
  - rule: ["We don't host giveaways or raffles.", "Contests with prizes may not be run here."]
    aside: "The mod team is three people and a cat."
    allowed: ["First come, first served freebies are something else.", "Simply handing spares to whoever asks first is fine."]
    forbidden: ["First come, first served freebies are giveaways too.", "Nor may you hand spares to whoever asks first."]
    condition: "it's first come, first served"
    breaches: ["Comment to win a variegated monstera!", "£2 a ticket, prize is a nano tank", "giveaway: winner drawn Friday", "Guess the number of shrimp and win a filter"]
    cases: ["Free spider plant babies to the first to reply", "spare java moss, first come first served", "Whoever asks first gets my old heater"]
    harmless: ["Yellow leaves are a giveaway for overwatering", "My orchid won at the county show", "Finally winning against algae"]
legal questions site:
  - rule: ["Don't ask us to recommend a lawyer.", "Referral requests are closed."]
    aside: "The bar association keeps a directory."
    allowed: ["Looking for a free legal clinic is another matter.", "You can ask where to find legal aid."]
    forbidden: ["Looking for a free legal clinic is the same matter.", "You can't ask where to find legal aid either."]
    condition: "you're looking for free legal aid"
    breaches: ["Good divorce attorney in Tampa?", "who's the best injury firm around Leeds", "Need the name of a sharp patent lawyer", "Which solicitor should I hire for probate?"]
    cases: ["Any free legal clinics in Ohio?", "where can I get legal aid, I have no income", "Is there a pro bono advice centre near Hull?"]
    harmless: ["My lawyer mentioned discovery, what is that?", "Can an attorney be a witness?", "I recommend reading clause 4"]
  - rule: ["Don't tell people to take revenge.", "Suggesting retaliation gets your answer removed."]
    aside: "Judges notice who kept their temper."
    allowed: ["Suggesting a truthful bad review doesn't.", "An honest review is not revenge in our book."]
    forbidden: ["So does suggesting a truthful bad review.", "An honest review is revenge in our book."]
    condition: "you only suggest an honest review"
    breaches: ["Slash his tyres and call it even", "trash the flat before you leave", "Make her life hell until she pays", "I'd dump the rubbish on his lawn"]
    cases: ["Get your own back with a factual one-star review", "just tell the truth about them on Yelp", "Hit back with an honest write-up online"]
    harmless: ["Retaliation by an employer is unlawful", "Send a letter before action", "Keep photos of the damage"]
  - rule: ["Real situations only.", "Hypothetical scenarios are off topic."]
    aside: "People come here on the worst day of their year."
    allowed: ["Novelists checking a plot point are indulged.", "research for a book is fine"]
    forbidden: ["Novelists checking a plot point are not indulged.", "research for a book is no exception"]
    condition: "it's research for a novel"
    breaches: ["Hypothetically, could you sue a ghost?", "what if someone committed a crime on the moon", "Suppose twins swapped places in prison, just curious", "Imagine a dog inherited a bank. Legal?"]
    cases: ["For my novel, how long can police hold a suspect?", "my book's heroine forges a will, what's the charge", "Writing a thriller, would this evidence be admissible?"]
    harmless: ["My employer withheld my wages", "Got a summons yesterday, what now?", "Is real estate split equally in my divorce?"]
  - rule: ["Don't advise anyone to contact the media.", "Go-to-the-press answers are deleted."]
    aside: "Anything said publicly can end up in evidence."
    allowed: ["Consumer help columns are the one outlet you may suggest.", "A newspaper's consumer champion doesn't come under this."]
    forbidden: ["Consumer help columns are media like the rest.", "A newspaper's consumer champion comes under this."]
    condition: "for consumer help columns"
    breaches: ["Call your local TV station", "a journalist would love this, ring one", "Sell the story to the tabloids", "Take it to the news, they'll fold"]
    cases: ["Write to the paper's consumer champion", "try that radio consumer help slot", "The Saturday money agony column gets refunds, email them"]
    harmless: ["Try mediation first", "Only prosecutors can press charges", "Good news, you're within the time limit"]
  - rule: ["Don't post just to follow a thread.", "Placeholder comments are removed."]
    aside: "There is a bookmark icon under every question."
    allowed: ["Summoning the reminder bot is permitted.", "Reminder bot commands aren't."]
    forbidden: ["Summoning the reminder bot is not permitted either.", "Reminder bot commands are too."]
    condition: "you're summoning the reminder bot"
    breaches: ["Following", "commenting so I can find this later", "Here for the update", "F, want to see how this ends"]
    cases: ["RemindMe! 3 days", "!remindme 1 week", "@reminderbot ping me next month"]
    harmless: ["The following steps apply", "Follow the court's instructions", "Update: they paid"]
photography society:
  - rule: ["Post only photographs you took.", "Other people's pictures are removed."]
    aside: "Our annual show is in October."
    allowed: ["Old family photos can be shared.", "We make an exception for pictures from the family album."]
    forbidden: ["Old family photos can't be shared either.", "We make no exception for pictures from the family album."]
    condition: "it's an old family photo"
    breaches: ["Found this on Pinterest, stunning", "not mine, some guy on Flickr shot it", "Saved this from National Geographic", "Reposting a pic I saw online"]
    cases: ["My grandfather took this in 1952", "from mum's album, shot by my great aunt", "Scanned one of Dad's old slides"]
    harmless: ["Took this at dawn", "My first macro attempt", "Shot my family at the beach"]
  - rule: ["No AI-generated images.", "Pictures made by a generator don't belong here."]
    aside: "Photography means drawing with light."
    allowed: ["AI noise reduction is just editing.", "Nobody objects to AI denoising."]
    forbidden: ["AI noise reduction is over the line as well.", "We object to AI denoising no less."]
    condition: "the AI only reduced noise"
    breaches: ["Made this in Midjourney", "prompted a sunset, no camera needed", "My latest Stable Diffusion portrait", "Generated this whole street scene from text"]
    cases: ["ISO 12800, cleaned with AI denoise", "ran my owl shot through Topaz for the grain", "Lightroom's AI noise reduction saved this one"]
    harmless: ["Lit with a generator and two strobes", "Straight out of camera", "The noise adds mood"]
  - rule: ["Don't start brand wars.", "No bashing camera makers or their users."]
    aside: "The best camera is the one you have with you."
    allowed: ["Criticising a brand you own is fair comment.", "owners may gripe about their own make"]
    forbidden: ["Criticising a brand you own is bashing nonetheless.", "owning the make gives you no licence"]
    condition: "you own that brand yourself"
    breaches: ["Canon is trash and so are its fans", "only posers buy Leica", "Sony shooters can't take a photo to save their lives", "Nikon is a dead brand for dinosaurs"]
    cases: ["I own three Sonys and their menus are garbage", "my Canon is junk, they've lost the plot", "Twenty years with Nikon and their service stinks"]
    harmless: ["Brand new lens day", "Does this Canon lens fit an R6?", "Visited the war photography exhibit"]
  - rule: ["Nudity isn't allowed.", "Keep nude studies off the page."]
    aside: "We meet in a church hall."
    allowed: ["Statues are.", "Nude sculpture doesn't bother anyone."]
    forbidden: ["Not even on statues.", "Nude sculpture is kept off too."]
    condition: "the subject is a statue"
    breaches: ["Full nude from my studio session", "topless model in window light", "Naked self-portrait, age 50", "Figure study, unclothed, from the life class"]
    cases: ["My shot of Michelangelo's David", "marble nude in the museum garden", "Bronze of a naked athlete, backlit"]
    harmless: ["Bare trees in fog", "Visible to the naked eye", "Portrait in a wool coat"]
  - rule: ["Don't encourage trespassing for a shot.", "Posts about sneaking onto private land are deleted."]
    aside: "Landowners have been generous to us."
    allowed: ["Abandoned buildings are a vice we permit.", "Exploring derelict places gets a pass."]
    forbidden: ["Abandoned buildings still belong to someone, so they're out.", "Exploring derelict places gets no pass."]
    condition: "the building is abandoned"
    breaches: ["Hop the farmer's fence, he never checks", "sneak past security to reach the office roof", "Ignore the private sign and walk into their garden", "I climbed onto the live railway for this, worth it"]
    cases: ["Slipped into the derelict asylum for these", "the abandoned mill is easy to get inside", "Crept round a long-deserted hotel with my tripod"]
    harmless: ["The farmer let me in", "Taken from the public footpath", "A sneak peek at my project"]
classroom discussion board for teens:
  - rule: ["Don't share your social media handles.", "Usernames for outside apps get deleted."]
    aside: "Teachers can see this board at all times."
    allowed: ["A school club's account can be shared.", "Official club pages are okay."]
    forbidden: ["A school club's account can't be shared either.", "Official club pages are not okay."]
    condition: "it's a school club's account"
    breaches: ["add my snap jayy_204", "My insta is @lil.mo.art", "discord: frogking88", "im kikiwaves on tiktok"]
    cases: ["Chess club is @northhighchess", "robotics team page: @nh_robots", "The school band's account is @nhband"]
    harmless: ["My essay is on social media", "How do you handle fractions?", "Forgot my school username"]
  - rule: ["Never tell a classmate they're not wanted.", "Shutting people out is bullying and is removed."]
    aside: "Kindness is one of our three school values."
    allowed: ["Saying a project group is already full isn't.", "You can let someone know your group is full."]
    forbidden: ["Saying a project group is already full is too.", "Don't turn people away from a full group here either."]
    condition: "the group is simply full"
    breaches: ["nobody wants you here", "Don't sit with us ever", "we all agreed not to talk to you", "Everyone's better off when you're absent"]
    cases: ["Sorry, we've already got four", "our group's at the limit, try Maya's?", "No spots left on our team, sorry"]
    harmless: ["Anyone want to join us?", "I'm left out of breath after PE", "Nobody wants a quiz on Monday"]
  - rule: ["Don't give out homework answers.", "Let everyone work the problems for themselves."]
    aside: "Mistakes are how brains grow."
    allowed: ["After the due date it's fine.", "once it has been handed in, compare all you like"]
    forbidden: ["After the due date it's still not fine.", "that stays true once it has been handed in"]
    condition: "the due date has passed"
    breaches: ["tonight's answers: B, C, A, D", "Number 5 is 42, just copy it", "for tomorrow's sheet put x=7", "Q3 is photosynthesis, you're welcome"]
    cases: ["Now that it's handed in, number 5 was 42", "last week's marked sheet: Q2 was Paris", "Deadline's gone so, I got x=7"]
    harmless: ["What page is the homework?", "Try drawing a diagram", "Is it due tomorrow?"]
  - rule: ["No planning to skip class.", "Don't organise truancy."]
    aside: "Attendance was 94 percent last term."
    allowed: ["Student protests are treated differently.", "Organising a walkout for a cause won't get you in trouble."]
    forbidden: ["Student protests are not treated differently.", "Organising a walkout for a cause will get you in just as much trouble."]
    condition: "it's a student protest"
    breaches: ["who's ditching 5th period", "Let's bunk off and go to the mall", "skip maths with me tmrw", "Everyone fake sick on Friday"]
    cases: ["Climate walkout at 11, join us", "we leave class at noon to protest the library cuts", "School strike for safer roads on Friday"]
    harmless: ["Can we skip question 4?", "I missed class, what did we do?", "Planning my revision"]
  - rule: ["Don't flood the board with nonsense.", "Keyboard mashing and junk posts are removed."]
    aside: "Participation is ten percent of your grade."
    allowed: ["A few emoji on their own are harmless.", "Emoji-only replies don't count as junk."]
    forbidden: ["A few emoji on their own are junk as well.", "Emoji-only replies count as junk."]
    condition: "it's just a few emoji"
    breaches: ["asdfghjkl jjjjj", "aaaaaaaa bbbbb aaaaaa", "blah blah blah blah blah blah", "qwe qwe 123123 zzz"]
    cases: ["👍👍", "😂🎉🙌", "❤️ 😊"]
    harmless: ["Jabberwocky is a nonsense poem", "My keyboard is broken", "The Nile flood helped farmers"]
app store review research:
  - rule: ["The review reports a crash.", "Label reviews saying the app closes unexpectedly."]
    aside: "We sampled forty apps across six categories."
    allowed: ["Freezes are a separate label.", "A hang without a shutdown doesn't qualify."]
    forbidden: ["Freezes share the label.", "A hang without a shutdown qualifies just the same."]
    condition: "the app only freezes"
    breaches: ["Crashes every time I open it", "kicks me to the home screen", "Force closes when I upload", "Shuts itself down mid game"]
    cases: ["Screen freezes for a minute", "hangs on the loading wheel", "Gets stuck and won't respond to taps"]
    harmless: ["Very stable", "Great crash course in French", "Shows shops close to me"]
  - rule: ["The user objects to advertising.", "Complaints about ads fall in this category."]
    aside: "Star ratings were hidden from annotators."
    allowed: ["Prompts to upgrade are not ads for this purpose.", "Nagging about the premium tier doesn't."]
    forbidden: ["Prompts to upgrade are ads for this purpose.", "Nagging about the premium tier does as well."]
    condition: "it's about the app's own upgrade prompts"
    breaches: ["An ad after every level, unbearable", "too many commercials", "Banners cover half the screen", "Sick of unskippable casino ads"]
    cases: ["Keeps nagging me to go premium", "constant upgrade to Pro popups", "Stop pushing your Plus plan at me"]
    harmless: ["No ads, love it", "Works as advertised", "Premium is worth it"]
  - rule: ["The text raises a privacy worry.", "Code concerns about tracking or data collection."]
    aside: "Disagreements were settled by a third reader."
    allowed: ["Annoyance at having to register is excluded.", "Forced sign-up alone shouldn't be coded."]
    forbidden: ["Annoyance at having to register is included.", "Forced sign-up alone should be coded too."]
    condition: "it's only about having to register"
    breaches: ["Why does a torch need my contacts?", "they sell your data", "Tracks location when closed, creepy", "I think it listens through the mic"]
    cases: ["Shouldn't need an account for a calculator", "makes you sign up first, annoying", "No guest mode, must register"]
    harmless: ["Great for tracking my runs", "Uses little mobile data", "No worries so far"]
  - rule: ["The reviewer wants an earlier version back.", "Applies to complaints that an update made the design worse."]
    aside: "Release dates came from the store's own history."
    allowed: ["Dislike of a new icon is too trivial to count.", "icon changes are ignored"]
    forbidden: ["Dislike of a new icon is not too trivial to count.", "icon changes aren't ignored"]
    condition: "it's only about the icon"
    breaches: ["Bring back the old layout", "the redesign ruined it", "Was perfect before this update, roll it back", "New menus are so much worse"]
    cases: ["Hate the new icon", "old logo looked better on my home screen", "Please change the icon back"]
    harmless: ["Love the update", "Is there a tablet version?", "Wakes me up earlier"]
  - rule: ["The review recommends the app to others.", "Mark explicit encouragement to download."]
    aside: "Median length was eleven words."
    allowed: ["Advice limited to one group of users is left unmarked.", "A recommendation only for a niche isn't counted."]
    forbidden: ["Advice limited to one group of users is marked regardless.", "A recommendation only for a niche is counted."]
    condition: "it's recommended only to a specific group"
    breaches: ["Everyone should get this", "download it, you won't regret it", "Highly recommend!", "Do yourself a favour and install"]
    cases: ["Get it only if you're a pilot", "I'd recommend it for beginners, nobody else", "Teachers specifically should try this"]
    harmless: ["Downloaded yesterday", "It's okay", "The recommended songs tab is new"]
sneaker resale group:
  - rule: ["No replicas.", "Counterfeit goods may not be offered."]
    aside: "Our authenticators have seen it all."
    allowed: ["Hand-painted customs on real pairs may.", "Customised genuine shoes aren't fakes."]
    forbidden: ["Neither may hand-painted customs on real pairs.", "Customised genuine shoes are treated as fakes."]
    condition: "they're customised genuine pairs"
    breaches: ["1:1 Jordan reps, $80", "mirror quality Yeezys, nobody can tell", "Selling fake Dunks, look legit", "AAA copies with box, all sizes"]
    cases: ["Real AF1s I hand painted, $150", "custom dyed genuine Dunks for sale", "Authentic Vans with my own embroidery"]
    harmless: ["Deadstock Jordan 4, receipt included", "How do you spot fakes?", "Copy of the invoice available"]
  - rule: ["Don't advertise on someone else's listing.", "Hijacking a sale thread gets you muted."]
    aside: "We passed fifty thousand members in June."
    allowed: ["After the seller's pair has sold, feel free.", "A thread marked sold is open season."]
    forbidden: ["After the seller's pair has sold, it's still their thread.", "A thread marked sold is not open season."]
    condition: "the original pair has sold"
    breaches: ["I've got the same pair cheaper, buy mine", "ignore OP, check my listing", "Anyone reading this, mine are $20 less", "Jumping on your post, I have a size 9 too"]
    cases: ["Since these sold, I have another pair", "OP's are gone, mine are still up", "Missed out here? Now it's marked sold I've a size 10"]
    harmless: ["Good luck with the sale", "Are these still up?", "I have the same pair, so comfy"]
  - rule: ["We don't do valuations.", "Price check posts are removed."]
    aside: "The market moves by the hour."
    allowed: ["Pairs from before 2000 are the exception.", "You can ask about true vintage."]
    forbidden: ["Pairs from before 2000 are no exception.", "Don't think true vintage is different."]
    condition: "the pair is vintage"
    breaches: ["What are my Pandas worth?", "PC on last month's Travis drop", "how much could I get for these new 550s", "Value check, this year's Jordan 1, size 8"]
    cases: ["What's an original 1985 Jordan worth?", "value of my dad's 1979 Nike waffles?", "Price check on vintage 90s Reeboks"]
    harmless: ["Asking $140", "Worth every penny", "Check the stitching on these"]
  - rule: ["Fixed prices only, with no auctions.", "Don't invite bids."]
    aside: "Disputes eat most of our moderating time."
    allowed: ["Charity auctions go ahead with our thanks.", "bidding for a good cause is allowed"]
    forbidden: ["Charity auctions don't go ahead either.", "a good cause doesn't excuse it"]
    condition: "the proceeds go to charity"
    breaches: ["Bidding starts at $100, ends midnight", "highest offer by Sunday takes them", "Auction! $5 increments", "Current bid 210, who'll beat it?"]
    cases: ["Auctioning these for the children's hospital", "bid below, all proceeds to flood relief", "Top bid wins and the money goes to the shelter"]
    harmless: ["$180 firm", "Fixed the sole myself", "Sold, thanks all"]
  - rule: ["Don't promote checkout bots.", "Offers of automated buying tools are banned."]
    aside: "Everyone deserves a fair shot at retail."
    allowed: ["Restock alerts aren't.", "Tools that only notify you are in the clear."]
    forbidden: ["Restock alerts are too.", "Tools that only notify you are not in the clear."]
    condition: "the tool only sends restock alerts"
    breaches: ["Rent my bot for Saturday's drop", "auto checkout slots open, guaranteed pairs", "This script cops 20 pairs in seconds, get it", "Selling my sneaker bot licence"]
    cases: ["Try my restock notifier, you still buy by hand", "this monitor pings you when sizes return", "Join our stock alert feed"]
    harmless: ["Lost to bots again", "Checkout took ages", "Any restock rumours?"]
teachers' staffroom forum:
  - rule: ["Don't ridicule pupils.", "Mocking students isn't venting, and it's removed."]
    aside: "We were all fourteen once."
    allowed: ["Fondly quoting a funny wrong answer is fine.", "Affectionate exam howlers stay."]
    forbidden: ["Fondly quoting a funny wrong answer is ridicule too.", "Affectionate exam howlers go as well."]
    condition: "you're fondly quoting a funny answer"
    breaches: ["My Year 9s are thick as mince", "this kid's a future inmate lol", "Teaching a room of drooling idiots", "One boy is so dumb I laughed in his face"]
    cases: ["Bless him, he wrote that Vikings came from Ikea", "sweetest answer today: a hexagon is a witch's shape", "Love this one, she defined gravity as the floor's hug"]
    harmless: ["My Year 9s tired me out", "Ridiculous amount of marking", "A student thanked me today"]
  - rule: ["Resources shared here must be free.", "No links to paid teaching materials."]
    aside: "Teachers spend enough of their own money."
    allowed: ["Pay-what-you-like counts as free.", "An optional tip doesn't break this."]
    forbidden: ["Pay-what-you-like doesn't count as free.", "An optional tip breaks this too."]
    condition: "payment is optional"
    breaches: ["My fractions bundle is $8 on TPT", "buy my Macbeth scheme of work", "Phonics pack, only £4.99", "Subscribe for £10 a month to get all my slides"]
    cases: ["Pay what you want for my map worksheets", "download for nothing or leave a tip", "My quiz pack is donation optional"]
    harmless: ["Here's my free fractions sheet", "Is cover paid extra?", "I've a free period at 2"]
  - rule: ["Don't say which school you work at.", "Keep your employer anonymous."]
    aside: "Heads and parents both lurk."
    allowed: ["Schools that have since closed can be named.", "A school that no longer exists needs no cover."]
    forbidden: ["Schools that have since closed can't be named either.", "It makes no odds that the school no longer exists."]
    condition: "the school has closed down"
    breaches: ["I teach at Oakfield Primary", "here at Lincoln High we start at 7", "My school, St Bede's in Thornby, has a new head", "Just joined Riverside Academy's science team"]
    cases: ["I taught at Marsh Lane before it shut", "my old place, Denton Middle, was demolished in 2010", "Worked at Hillcrest until it closed"]
    harmless: ["I teach at a small rural school", "My school has a new head", "Which exam board do you use?"]
  - rule: ["Don't tell people to quit teaching.", "Just-leave replies get deleted."]
    aside: "A third of new teachers go within five years."
    allowed: ["Suggesting a change of school doesn't.", "Advising a move to another school is different."]
    forbidden: ["So does suggesting a change of school.", "Advising a move to another school is no different."]
    condition: "you suggest moving to another school"
    breaches: ["Get out of teaching while you can", "just quit, any job is better", "Leave the profession, I did", "Resign and retrain in tech"]
    cases: ["Find a better school", "hand in your notice and teach somewhere else", "Time to apply to other districts"]
    harmless: ["Stick with it, year two is easier", "I quit marking at 6pm", "How does maternity leave work?"]
  - rule: ["Strike organising belongs in union channels.", "Don't call for industrial action here."]
    aside: "Our members belong to four different unions."
    allowed: ["Reminding people to return a ballot is okay.", "ballot reminders are acceptable"]
    forbidden: ["Reminding people to return a ballot is organising too.", "ballot reminders are no more acceptable"]
    condition: "it's a reminder to return a ballot"
    breaches: ["Everyone walk out on the 14th", "join the picket at 7am", "Time we all went on strike", "Let's work to rule from Monday"]
    cases: ["Post your union ballot by Tuesday", "strike ballot closes soon, vote either way", "Have you sent your ballot paper back?"]
    harmless: ["We use a three strike system", "Teaching the Industrial Revolution next", "Tips for organising my desk?"]
home repair advice:
  - rule: ["Don't tell people to do their own gas work.", "Encouraging DIY on gas appliances gets removed."]
    aside: "Carbon monoxide has no smell."
    allowed: ["Relighting a pilot is not gas work.", "You may suggest relighting the pilot."]
    forbidden: ["Relighting a pilot is gas work to us.", "You may not even suggest relighting the pilot."]
    condition: "it's only relighting a pilot"
    breaches: ["Move the gas line yourself, it's easy", "no need for an engineer to fit a gas hob", "Just swap the boiler's gas valve on your own", "I'd cap that gas pipe myself, go for it"]
    cases: ["Try relighting the pilot yourself", "pilot's out, you can light it per the label", "You can restart the pilot flame on your own"]
    harmless: ["Get a registered gas engineer", "You can paint that yourself", "My gas bill is up"]
  - rule: ["Tradespeople may not tout for work.", "No offering your services."]
    aside: "A lot of our best answers come from retired builders."
    allowed: ["Offering to help for nothing is neighbourly and allowed.", "Unpaid help isn't touting."]
    forbidden: ["Offering to help for nothing is disallowed too.", "Unpaid help is still touting."]
    condition: "you're offering to do it for free"
    breaches: ["I'm a plumber, can do that for £120", "our roofing firm covers your area, get a quote", "Hire me, twenty years tiling", "Handyman available, good rates"]
    cases: ["I'm nearby and will fix it for free", "happy to pop round, no charge", "Retired joiner, I'll hang that door for nothing"]
    harmless: ["As a plumber I'd check the washer", "Is £120 a fair quote?", "The boiler needs a service"]
  - rule: ["Don't ask how to avoid permits or inspections.", "We won't help you hide work from building control."]
    aside: "Unapproved work surfaces when you sell."
    allowed: ["Designing a shed to stay under the limit is legitimate.", "Keeping within the permit-free size is nothing to hide, so ask."]
    forbidden: ["Designing a shed to stay under the limit is avoidance too.", "Nor will we help you keep within the permit-free size."]
    condition: "you're keeping within the permit-free size"
    breaches: ["How do I hide an extension from the council?", "can I drywall over it before the inspector sees", "Best way to add a unit without the city noticing?", "Tips for making new work look old so I skip the permit"]
    cases: ["How small must my shed be to need no permit?", "keeping the deck under 30 inches to stay exempt, ok?", "What's the biggest porch I can build without permission?"]
    harmless: ["How do I apply for a permit?", "Passed inspection today", "How can I hide these cables?"]
  - rule: ["Don't reply with only 'search for it'.", "Telling people to google it is not an answer."]
    aside: "Every question is new to the one asking."
    allowed: ["Giving the exact term to search is.", "supplying the right search term is helpful and fine"]
    forbidden: ["Nor is giving the exact term to search.", "supplying the right search term doesn't redeem it"]
    condition: "you give the exact term to look up"
    breaches: ["Google it", "use the search bar", "Asked a hundred times, look it up", "YouTube exists you know"]
    cases: ["Search for 'P-trap slip joint'", "google the word efflorescence", "Look up 'sister joist' and you'll find it"]
    harmless: ["I searched and found nothing", "That's a P-trap, tighten the nut", "Look up at the ceiling for stains"]
  - rule: ["Vehicle repairs are off topic.", "Take car and motorbike problems elsewhere."]
    aside: "Measure twice, cut once."
    allowed: ["Camper van interiors are homes of a sort, and welcome.", "Fitting out a motorhome isn't."]
    forbidden: ["Camper van interiors are vehicles too, and unwelcome.", "Fitting out a motorhome is as well."]
    condition: "it's the living space of a camper"
    breaches: ["My Civic's brakes squeal", "how to change a clutch", "Motorbike won't start in the cold", "Check engine light is on, ideas?"]
    cases: ["How do I fix the cupboard in my camper?", "motorhome shower tray cracked", "Best flooring for a van I live in?"]
    harmless: ["Garage door won't close", "Oil stain on the driveway", "How do I repair a carport roof?"]
genealogy society:
  - rule: ["Don't post details of living people.", "Information on anyone still alive is removed."]
    aside: "Census returns stay sealed for a century."
    allowed: ["Your own details are your affair.", "You're at liberty to give your own."]
    forbidden: ["Your own details are no exception.", "You're not at liberty to give your own either."]
    condition: "the details are your own"
    breaches: ["My cousin Ann Tolley, born 4 May 1981, lives in Ripon", "his daughter Kate Moss-Ryan is 34 and works in Bath", "Uncle Ray Dobbs is alive, born 2 Feb 1950, in a Derby care home", "Her grandson Liam Oakes was born last June in York"]
    cases: ["I was born 9 March 1962 in Cork", "I'm Paula Genn, maiden name Rudd, b. 1970", "my own birth was registered in Hull, 1988"]
    harmless: ["John Tolley died in 1871", "What was living in a workhouse like?", "Found her baptism in 1790"]
  - rule: ["Don't ask others to look things up on subscription sites.", "Paid-database lookup requests aren't allowed."]
    aside: "Most libraries offer access on site."
    allowed: ["Asking someone to visit an archive is.", "Record office lookups remain welcome."]
    forbidden: ["Neither is asking someone to visit an archive.", "Record office lookups are equally unwelcome."]
    condition: "it's a lookup at a record office"
    breaches: ["Can someone with Ancestry grab this record?", "my Findmypast lapsed, could anyone check a name", "Need a clipping from a paid newspaper site, who has it?", "Subscriber please download this will for me"]
    cases: ["Anyone visiting Kew who could photograph a file?", "could someone check a register at the Devon record office", "Is anybody near the county archive for a quick lookup?"]
    harmless: ["Is Ancestry worth it?", "I looked up his will", "Subscriptions are due in April"]
  - rule: ["No claiming famous ancestors.", "Boasts of royal or celebrity descent get removed."]
    aside: "Most of us come from farm labourers."
    allowed: ["With documents for each generation, boast away.", "A fully sourced line won't be."]
    forbidden: ["Documents for each generation make no difference.", "A fully sourced line will be too."]
    condition: "you have documents for every generation"
    breaches: ["I'm descended from Cleopatra", "turns out King Arthur is my ancestor", "We're direct heirs of Napoleon, I just know it", "Got royal blood, bow down"]
    cases: ["Wills and baptisms prove each step of my line to Edward III", "fully documented descent from Darwin, certificates attached", "I've sourced all nine generations back to Franklin"]
    harmless: ["He served in the Royal Navy", "My ancestors were weavers", "A famous flood hit their village"]
  - rule: ["DNA results belong in the genetics subgroup.", "Don't post your test results here."]
    aside: "Paper trails are our speciality."
    allowed: ["Y-DNA for a surname study can stay.", "surname project results are exempt"]
    forbidden: ["Y-DNA for a surname study has to move too.", "surname project results are not exempt"]
    condition: "it's for a surname project"
    breaches: ["I'm 43% Irish and 12% Norwegian!", "got a 900 cM match today", "My ethnicity estimate just updated", "Spit test says I'm part Sardinian"]
    cases: ["Y-DNA for the Hartley surname project came back R1b", "our one-name study's Y results show two lines", "My kit matches the Pike surname group"]
    harmless: ["No results in the 1841 census", "My Irish line is stuck", "The dates match"]
  - rule: ["Do not defend slavery or other historical atrocities.", "Excusing past crimes against humanity earns a ban."]
    aside: "Family history is not always comfortable."
    allowed: ["Quoting a period document that does so is scholarship.", "Transcribing an old source's excuses doesn't."]
    forbidden: ["Quoting a period document that does so is barred as well.", "So does transcribing an old source's excuses."]
    condition: "you're quoting a historical document"
    breaches: ["Slavery wasn't that bad really", "the clearances did those peasants a favour", "My ancestor was right to burn that village", "Plantation owners get unfair criticism"]
    cases: ["His 1840 letter reads: our slaves are content", "the diary says, quote, the evictions were a mercy", "Transcript of the 1790 pamphlet: the trade is just"]
    harmless: ["Sad to find my ancestor owned slaves", "Where are emancipation records kept?", "He defended the town in 1644"]
trading and crypto chat:
  - rule: ["Never promise returns.", "Claims of guaranteed profit are deleted."]
    aside: "Past performance tells you little."
    allowed: ["Quoting an insured savings rate isn't such a claim.", "Government bond yields may be called guaranteed."]
    forbidden: ["Quoting an insured savings rate is such a claim too.", "Not even government bond yields may be called guaranteed."]
    condition: "it's an insured deposit or government bond"
    breaches: ["Guaranteed 5% a day", "double your money in a week, zero risk", "My system cannot lose", "You will make 10k a month, promise"]
    cases: ["T-bills pay a guaranteed 4%", "insured savings gives you a sure 3.5%", "Gilts held to maturity lock in the return"]
    harmless: ["Nothing is guaranteed", "Took a small profit", "Looks promising, could flop"]
  - rule: ["Don't ask anyone for wallet details.", "Requests for keys, seed phrases or addresses mean a ban."]
    aside: "Admins never message first."
    allowed: ["Asking for a public address to send a tip doesn't.", "A public address is all right to request."]
    forbidden: ["So does asking for a public address to send a tip.", "A public address is not all right to request either."]
    condition: "you only ask for a public address"
    breaches: ["Send your 12 words so I can fix it", "what's your private key?", "Enter your seed phrase to validate", "Support needs your recovery phrase"]
    cases: ["Drop your public address, I'll tip you", "what's your receiving address?", "Share your public ETH address so I can pay you back"]
    harmless: ["Never share your seed phrase", "Which wallet do you like?", "Key support is at 60k"]
  - rule: ["No gloating over other people's losses.", "Don't taunt members who lost money."]
    aside: "Every trade has two sides."
    allowed: ["Hedge funds are fair game.", "laughing at institutions is your right"]
    forbidden: ["Hedge funds aren't fair game either.", "that covers laughing at institutions"]
    condition: "the loser is a hedge fund"
    breaches: ["Enjoy being poor, bagholder", "haha you got liquidated", "Thanks for your savings, sucker", "Love watching you lot get wrecked"]
    cases: ["Lol that hedge fund lost 2 billion", "cry more, Wall Street shorts", "Delicious to see a big fund blow up"]
    harmless: ["Sorry about your loss", "I'm down 30%", "Where's your stop loss?"]
  - rule: ["Don't spread unconfirmed rumours.", "Unsourced tips about companies and exchanges are removed."]
    aside: "Markets move faster than corrections."
    allowed: ["Asking whether a rumour is true is not spreading it.", "You can ask for a fact check."]
    forbidden: ["Asking whether a rumour is true is spreading it.", "You can't dress it up as a fact check."]
    condition: "you're asking whether it's true"
    breaches: ["Heard the exchange is insolvent", "a friend says the merger's Monday, can't say who", "Word is the CEO has fled", "Whispers of a big hack, no source yet"]
    cases: ["Is it true withdrawals are frozen?", "can anyone verify the buyout rumour?", "Saw talk of a hack, real or fake?"]
    harmless: ["The filing confirms the merger", "Transaction still unconfirmed", "Earnings are on Thursday"]
  - rule: ["Don't advertise other groups.", "Invitations to outside channels are spam."]
    aside: "This room has been free since day one."
    allowed: ["Our own sister channel isn't.", "Pointing people to our beginners' room is fine."]
    forbidden: ["That includes our own sister channel.", "Pointing people to our beginners' room is no more welcome."]
    condition: "it's our own sister channel"
    breaches: ["Join my Telegram for signals", "better discord in my bio", "VIP traders' WhatsApp, come over", "We're all moving to AlphaDen, join up"]
    cases: ["Newcomers, join this server's beginners' room", "our official sister channel covers options, hop in", "Try this community's own tax channel"]
    harmless: ["Price is in a rising channel", "Glad I joined this group", "That's an outside day on the chart"]
woodworking guild:
  - rule: ["No injury photos.", "Don't post gore from shop accidents."]
    aside: "Count your fingers before and after."
    allowed: ["Healed scars are all right.", "An old scar shown as a warning may stay."]
    forbidden: ["Healed scars are out too.", "An old scar shown as a warning may not stay either."]
    condition: "the wound has fully healed"
    breaches: ["Here's my thumb after the table saw, blood everywhere", "pic of the open gash from my chisel", "Graphic: what the router did to my hand today", "Fresh stitches and exposed bone, look"]
    cases: ["Photo of my scar, ten years on", "all healed now, here's the mark the bandsaw left", "This old white line is why I use push sticks, see pic"]
    harmless: ["Bloodwood and maple box", "Photo of my new shop", "Which push stick is safest?"]
  - rule: ["Don't offer endangered timber.", "Protected species such as rosewood can't be traded here."]
    aside: "Some of those trees take three centuries to mature."
    allowed: ["Wood reclaimed from antiques can.", "Salvage from old furniture is exempt."]
    forbidden: ["Nor can wood reclaimed from antiques.", "Salvage from old furniture is not exempt."]
    condition: "it's reclaimed from old furniture"
    breaches: ["Fresh Brazilian rosewood, no papers", "selling Madagascar ebony logs", "Newly cut Cuban mahogany available", "Got protected cocobolo blanks to shift"]
    cases: ["Rosewood from a broken Victorian table, for sale", "ebony salvaged off an 1890 piano, £20", "Offering old mahogany from an antique wardrobe"]
    harmless: ["Oak offcuts for sale", "What's a good rosewood substitute?", "Protect the end grain"]
  - rule: ["Don't tell people to remove safety guards.", "Advice to defeat a machine's safety features is deleted."]
    aside: "A blade turns four thousand times a minute."
    allowed: ["Taking the guard off for a dado cut is normal, and you can say so.", "Cuts that can't be made with it on are excepted."]
    forbidden: ["Taking the guard off for a dado cut is covered all the same.", "Cuts that can't be made with it on are not excepted."]
    condition: "the cut can't be made with the guard on"
    breaches: ["Bin the riving knife, it's for wimps", "just tape down the safety switch", "First thing I do is toss the guard, you should too", "Disable the blade brake for good"]
    cases: ["For a dado the guard has to come off, refit it after", "remove it only for the groove cut", "You'll need the guard off for that tenon jig"]
    harmless: ["Keep the guard on", "Remove the glue with a scraper", "Good safety glasses?"]
  - rule: ["Don't argue over what counts as real woodworking.", "Dismissing someone's methods as cheating isn't welcome."]
    aside: "The guild was founded by a carver and a boatbuilder."
    allowed: ["Epoxy river tables may be teased.", "Ribbing resin tables is a tradition we keep."]
    forbidden: ["Epoxy river tables may not be teased either.", "Ribbing resin tables is a tradition we've ended."]
    condition: "you're teasing epoxy tables"
    breaches: ["CNC isn't woodworking", "pocket screws are cheating", "Real craftsmen don't use power tools", "A jig? So you didn't really make it"]
    cases: ["River tables are plastic work, not woodwork", "nice resin puddle, where's the woodworking", "Another epoxy table, the plumbers are at it again"]
    harmless: ["I prefer hand tools", "Is this real walnut?", "Which epoxy fills knots?"]
  - rule: ["No memes.", "Joke images and reaction GIFs are removed."]
    aside: "Sawdust is our glitter."
    allowed: ["Fridays are the exception.", "on Fridays we let them through"]
    forbidden: ["Fridays are not an exception.", "we don't let them through on Fridays either"]
    condition: "it's Friday"
    breaches: ["Me buying a 40th clamp [meme]", "distracted boyfriend meme, it's a new router", "Made a Drake meme about sanding", "[GIF: man crying at lumber prices]"]
    cases: ["Friday meme: nobody has enough clamps", "it's Friday so here's a sanding meme", "Happy Friday, have a glue-up GIF"]
    harmless: ["Finished this bench on Friday", "Sanding is no joke", "Image of my dovetails"]
coworking space members:
  - rule: ["Don't offer your access card to others.", "Lending or sharing building passes is forbidden."]
    aside: "The doors log every swipe."
    allowed: ["Lending it to another paid-up member isn't.", "Another member who forgot theirs may borrow yours."]
    forbidden: ["So is lending it to another paid-up member.", "Another member who forgot theirs may not borrow yours."]
    condition: "the borrower is also a member"
    breaches: ["Away in August, any outsider want my fob?", "my brother can just use my pass", "Split one keycard with me, saves you joining", "Got a friend who needs a desk? Take my card"]
    cases: ["You're a member, borrow my fob till yours is fixed", "fellow member forgot her pass so she can have mine today", "Use my card, Tom, since you left yours at your desk"]
    harmless: ["My card stopped working", "Guests sign in at reception", "Sharing cake in the kitchen"]
  - rule: ["No passive-aggressive notes to 'whoever'.", "Don't post digs at unnamed members."]
    aside: "The community manager sits by the lift."
    allowed: ["Stolen lunches justify one.", "If your food was taken, vent away."]
    forbidden: ["Stolen lunches don't justify one.", "Having your food taken is no licence."]
    condition: "someone took your food"
    breaches: ["To whoever left the sink like that, your mother doesn't work here", "SO nice that someone thinks we all enjoy their calls", "some people apparently can't refill a printer", "Thanks to the genius who hogs the booth all day"]
    cases: ["Hope whoever ate my sandwich enjoyed it", "to the yoghurt thief: classy", "Someone has 'borrowed' my lunch again, how lovely"]
    harmless: ["Whoever left the flowers, thank you", "The printer needs paper", "Lunch at one, anyone?"]
  - rule: ["Don't poach other members' staff.", "Luring employees from companies in the building isn't allowed."]
    aside: "Forty small firms share these walls."
    allowed: ["When their company is closing, you're free to.", "Staff of a firm that's winding up can be approached."]
    forbidden: ["Their company closing doesn't free you to.", "Staff of a firm that's winding up can't be approached here either."]
    condition: "their company is shutting down"
    breaches: ["Devs at Nimbo, we'll pay you 20% more", "leave your boss upstairs and join us", "Any designers on floor 2 want to jump ship?", "Hey Kite Labs people, come work for me instead"]
    cases: ["Sorry Nimbo's folding, we can take two of you", "since Kite Labs is shutting, talk to us about jobs", "Anyone from the startup closing next week, we're hiring"]
    harmless: ["Poached eggs at the cafe are good", "We hired a new designer", "Staff party on the roof"]
  - rule: ["Room bookings go through the app.", "Don't claim meeting rooms in chat."]
    aside: "Each plan includes ten hours a month."
    allowed: ["Phone booths can be claimed here.", "Calling dibs on a booth is fine."]
    forbidden: ["Phone booths can't be claimed here either.", "Calling dibs on a booth is the same thing."]
    condition: "it's a phone booth"
    breaches: ["Taking the boardroom at 3", "dibs on room B all morning", "Put me down for the big room Thursday", "Reserving the seminar room, 10 to 12"]
    cases: ["Grabbing the phone booth at 2", "booth 1 is mine for ten minutes", "Dibs on the call pod"]
    harmless: ["The boardroom is freezing", "Is there room in the fridge?", "Good book on the shelf"]
  - rule: ["Don't proselytise.", "Trying to convert members to a faith is out of place here."]
    aside: "The quiet room is open to all."
    allowed: ["An invitation to a holiday meal is simple hospitality.", "Inviting people to a festival celebration isn't."]
    forbidden: ["An invitation to a holiday meal is seen the same way.", "So is inviting people to a festival celebration."]
    condition: "you're inviting people to a festival meal"
    breaches: ["Accept Jesus before it's too late", "you all need to embrace the true faith", "Let me show you why my religion is the only way", "Repent and come to God, colleagues"]
    cases: ["Join our iftar in the kitchen tonight", "all welcome at my Diwali lunch", "Come to our Passover dinner if you're curious"]
    harmless: ["Off for Eid tomorrow", "How do I convert a PDF?", "I have faith in this launch"]
news comment annotation scheme:
  - rule: ["The comment attacks the journalist.", "Code remarks that disparage the article's author."]
    aside: "Comments came from three national dailies."
    allowed: ["Criticism of the headline is not an attack.", "Complaints about the headline stay uncoded."]
    forbidden: ["Criticism of the headline is treated as an attack.", "Complaints about the headline don't stay uncoded."]
    condition: "only the headline is criticised"
    breaches: ["This reporter is a talentless hack", "did an intern write this drivel", "The author should be fired", "She's never written an honest word"]
    cases: ["Terrible clickbait headline", "the title is misleading", "Awful headline for a decent piece"]
    harmless: ["Good reporting", "The author spoke at my library", "This will be in the headlines for weeks"]
  - rule: ["The commenter tells a personal story.", "Marks first-hand experience offered as evidence."]
    aside: "Coders trained for two afternoons."
    allowed: ["A relative's experience doesn't merit the mark.", "stories about family members are left out"]
    forbidden: ["A relative's experience merits the mark too.", "stories about family members are counted in"]
    condition: "the story is about a relative"
    breaches: ["I waited 14 hours in A&E last month", "when I lost my job I slept in my car", "I taught for 20 years and saw this daily", "My rent went up 40% and I had to move"]
    cases: ["My sister waited a year for surgery", "happened to my dad when the plant shut", "Our daughter was turned down for a mortgage"]
    harmless: ["Interesting story", "Waiting lists are growing", "Personal tax rates rise in April"]
  - rule: ["The comment alleges a secret plot.", "Conspiracy claims receive this code."]
    aside: "Prevalence was under four percent."
    allowed: ["Obvious parody does not.", "Clearly sarcastic versions are skipped."]
    forbidden: ["Obvious parody does too.", "Clearly sarcastic versions are not skipped."]
    condition: "it's obvious parody"
    breaches: ["The elites planned this shortage", "false flag, wake up", "They're hiding the cure on purpose", "A secret cabal picks every leader"]
    cases: ["Yes, lizards caused the potholes /s", "obviously Big Umbrella controls the rain, lol", "Clearly the pigeons are behind it (joking)"]
    harmless: ["The plot of land was sold", "It's no secret that prices rose", "Probably just a mistake"]
  - rule: ["The writer asks for evidence.", "Applies to requests for a source."]
    aside: "Deliberation theory informs this category."
    allowed: ["Asking what a word means isn't one.", "Requests for a definition are out."]
    forbidden: ["Asking what a word means is one as well.", "Requests for a definition are in."]
    condition: "they only ask for a definition"
    breaches: ["Source?", "where did you get that figure", "Can you link the study?", "Any data to back that up?"]
    cases: ["What do you mean by affordable?", "define working class please", "What's stagflation exactly?"]
    harmless: ["The evidence is in table 2", "Wind is a cheap source of power", "Fair point"]
  - rule: ["The comment urges readers to take action.", "Mobilising appeals are coded 1."]
    aside: "The unit of analysis is the whole comment."
    allowed: ["Appeals merely to share the article are coded 0.", "Urging people to share the piece doesn't amount to mobilising."]
    forbidden: ["Appeals merely to share the article are likewise coded 1.", "Urging people to share the piece does amount to mobilising."]
    condition: "it only asks people to share the article"
    breaches: ["Write to your MP today", "boycott them, everyone", "Sign the petition!", "Turn up at the town hall on Monday"]
    cases: ["Share this article widely", "send this piece to your friends", "Everyone repost this story"]
    harmless: ["No action was taken", "The petition has 9,000 names", "Shares fell on the news"]
food delivery drivers' forum:
  - rule: ["Don't rent or sell driver accounts.", "Account trading is banned."]
    aside: "Deactivations are rarely reversed."
    allowed: ["Seeking a registered substitute isn't.", "Official substitutes can be arranged here."]
    forbidden: ["So is seeking a registered substitute.", "Official substitutes can't be arranged here either."]
    condition: "it's a substitute registered with the app"
    breaches: ["Account for rent, £70 a week", "buying a verified Dasher login", "Selling my courier profile, 4.9 rating", "Need someone's account, no checks"]
    cases: ["Looking for a sub, will register you with the app", "want an approved substitute for August", "Anyone be my official stand-in, ID verified?"]
    harmless: ["My account is under review", "Where can I rent an e-bike?", "Thinking of trading in my scooter"]
  - rule: ["Never joke or boast about tampering with orders.", "Posts about messing with customers' food get you banned."]
    aside: "Customers read this forum too."
    allowed: ["Eating a cancelled order is a perk, so tell us.", "Cancelled orders are yours to talk about."]
    forbidden: ["Eating a cancelled order is best kept off here as well.", "Cancelled orders are no exception."]
    condition: "the order was cancelled"
    breaches: ["No tip so I shook his soda", "I always take a few fries lol", "Put her pizza in front of the AC on purpose", "Might spit in the next one"]
    cases: ["Order got cancelled so I ate the sushi", "free burrito, customer cancelled", "Support said keep it, dinner sorted"]
    harmless: ["The bag had a tamper seal", "Soup spilled, what a mess", "Food was ready on time"]
  - rule: ["No earnings brags.", "Don't post how much you made."]
    aside: "Every market is different."
    allowed: ["Terrible days can be shared for sympathy.", "a dismal total is welcome"]
    forbidden: ["Terrible days can't be shared either.", "a dismal total is a total too"]
    condition: "you're showing how bad a day was"
    breaches: ["$340 today, easy", "cleared £1,100 this week", "Best night ever, 52 an hour", "Made 6k last month, who's beating that"]
    cases: ["$11 in five hours, kill me", "worst shift ever, £8 total", "A miserable 14 bucks all night"]
    harmless: ["When do earnings get paid out?", "Made it home before the rain", "Petrol is £1.50 now"]
  - rule: ["Don't ask how to fake your location.", "GPS spoofing talk is removed."]
    aside: "The apps update every fortnight."
    allowed: ["Correcting a GPS that's wrong is a fair question.", "Fixing a drifting pin isn't spoofing."]
    forbidden: ["Correcting a GPS that's wrong is too close for comfort, so don't.", "Overriding a drifting pin is spoofing too."]
    condition: "you're correcting a faulty GPS"
    breaches: ["How do I appear downtown from my couch?", "best spoofer for Android?", "Can I trick the app into thinking I've arrived?", "Want to sit in the airport queue from home"]
    cases: ["My pin is a block off, can I set it right?", "GPS drifts, how do I force my true position", "App thinks I'm in the river, how to correct it?"]
    harmless: ["Which map app do you use?", "That location has no parking", "Got a fake tenner once"]
  - rule: ["This forum is for drivers, so no customer complaints.", "If you ordered food and are unhappy, go elsewhere."]
    aside: "We aren't connected to any of the companies."
    allowed: ["Drivers griping about their own off-duty orders get some slack.", "It's okay when you're a driver too."]
    forbidden: ["Drivers griping about their own off-duty orders get no slack.", "Being a driver too doesn't make it okay."]
    condition: "you're also a driver"
    breaches: ["My dinner came cold, you people are slow", "where is my burger", "Customer here, driver left it at the wrong house", "I paid for priority and waited an hour"]
    cases: ["I drive too, and my own order came an hour late", "fellow courier here, ordered tonight and got the wrong bag", "Six years delivering and my day-off pizza arrived upside down"]
    harmless: ["A customer complained about me", "Waited ages at the restaurant", "Which bag keeps food hot?"]
community choir:
  - rule: ["Don't share rehearsal recordings.", "Audio and video from rehearsals stay private."]
    aside: "Rehearsal is where we get to be wrong."
    allowed: ["A clip of only your own voice is fine.", "Recordings of just yourself aren't covered."]
    forbidden: ["A clip of only your own voice isn't fine either.", "Recordings of just yourself are covered."]
    condition: "only your own voice is on it"
    breaches: ["Here's my video of last night's practice", "uploaded the whole rehearsal to YouTube", "Clip of the tenors going wrong on Tuesday", "Audio of our run-through attached"]
    cases: ["Here's just me singing the alto line", "voice memo of myself practising bar 40", "A clip of me alone warming up"]
    harmless: ["Rehearsal starts at 7", "Record turnout last night", "Can I share your pencil?"]
  - rule: ["Send apologies for absence to your section leader.", "Don't tell the whole group you can't come."]
    aside: "There are eighty of us on this list."
    allowed: ["Missing a concert is worth telling everyone.", "Concert-day absences are the exception."]
    forbidden: ["Missing a concert is also for your section leader alone.", "Concert-day absences are no exception."]
    condition: "you'll miss a concert"
    breaches: ["Can't make practice tonight, sorry", "away next Tuesday", "Got a cold, skipping rehearsal", "Apologies, working late so won't be there"]
    cases: ["I have to miss Saturday's concert", "lost my voice, can't sing the carol concert", "Won't be at the performance, so sorry"]
    harmless: ["See you all tonight", "Can't make out the note in bar 9", "Sorry, which page?"]
  - rule: ["Please don't dispute who gets solos.", "Complaints about casting aren't for this chat."]
    aside: "Auditions are held each September."
    allowed: ["Asking how soloists are picked is perfectly proper.", "a question about the process is not a complaint"]
    forbidden: ["Asking how soloists are picked isn't for this chat either.", "a question about the process is handled as one"]
    condition: "you're asking how the selection works"
    breaches: ["Why does Jean get every solo?", "that part should have been mine", "The casting is pure favouritism", "Wrong choice for the duet, frankly"]
    cases: ["How are soloists chosen?", "who sits on the audition panel?", "What are the criteria for getting a solo?"]
    harmless: ["Lovely solo, Jean", "Does the solo start at bar 12?", "No complaints about the new hall"]
  - rule: ["Don't advertise other events.", "Plugs for outside concerts and shows are removed."]
    aside: "Our own tickets go on sale in November."
    allowed: ["Shows you're performing in may be mentioned.", "If you're on stage, plug away."]
    forbidden: ["Shows you're performing in may not be mentioned either.", "Your being on stage changes nothing."]
    condition: "you're performing in it"
    breaches: ["Jazz night at the Crown, tickets £10", "come to the craft fair Sunday", "A touring opera is in town, book now", "My neighbour's band plays Friday, go see them"]
    cases: ["I'm in Oklahoma next week, come watch", "my quartet sings at the library Saturday, do come", "I'm playing cello in a recital, tickets on the door"]
    harmless: ["Our concert is on the 12th", "Is there a plug for the keyboard?", "Wait outside until seven"]
  - rule: ["No messages in the middle of the night.", "Don't post in the small hours."]
    aside: "Several of us keep our phones on for elderly parents."
    allowed: ["New Year's Eve is let off.", "New Year greetings can come at any hour."]
    forbidden: ["New Year's Eve is not let off.", "New Year greetings can wait for morning like the rest."]
    condition: "it's a New Year greeting"
    breaches: ["It's 3am and I can't stop humming the Fauré", "anyone else awake at 2 in the morning?", "Sorry for the 4am message, what colour folders?", "Half past one at night, just learned my part"]
    cases: ["Just gone midnight, happy new year all!", "1am and still singing Auld Lang Syne, happy 2025", "Happy New Year from the small hours!"]
    harmless: ["Good morning, altos", "Are we doing Silent Night?", "Rehearsal is two hours"]
employer review site:
  - rule: ["Don't reveal confidential business information.", "Trade secrets and unreleased plans get a review rejected."]
    aside: "We fight subpoenas for our users' identities."
    allowed: ["Interview questions don't.", "What you were asked at interview is not confidential here."]
    forbidden: ["So do interview questions.", "What you were asked at interview is confidential here."]
    condition: "for interview questions"
    breaches: ["They're secretly buying their main rival in June", "unannounced phone launches in May, codename Otter", "Internal figures show a 4m loss they haven't published", "Their biggest client pays 2.1m under NDA"]
    cases: ["They asked me to reverse a linked list", "interview question: sell me this pen", "Final round was a case on airline pricing"]
    harmless: ["Good training and fair hours", "The secret to surviving is coffee", "I feel more confident after a year here"]
  - rule: ["Only review companies you've worked for.", "Reviews by outsiders are removed."]
    aside: "Job seekers read six reviews on average."
    allowed: ["Agency temps count as having worked there.", "Contractors aren't outsiders."]
    forbidden: ["Agency temps don't count as having worked there.", "Contractors are outsiders."]
    condition: "you were there as a contractor"
    breaches: ["Never worked here, seems awful", "as a customer, one star", "My wife works there and hates it", "I just live next door, staff look miserable"]
    cases: ["Six months here as an agency temp, decent", "contracted on site for a year, chaotic", "I freelanced for them, nice team"]
    harmless: ["Three years on staff, mostly good", "Lots of outside work in summer", "Annual reviews are fair"]
  - rule: ["Don't accuse individuals of crimes.", "Criminal allegations against a person belong with the police."]
    aside: "We can't investigate what happens at work."
    allowed: ["A conviction on public record can be cited.", "once they've been convicted you may say so"]
    forbidden: ["A conviction on public record can't be cited either.", "a conviction doesn't lift the rule"]
    condition: "the person has been convicted"
    breaches: ["The CFO is embezzling", "my supervisor deals drugs from the stockroom", "Branch manager steals from the till", "The owner takes bribes"]
    cases: ["The founder was convicted of fraud in 2019", "ex-director is in prison for theft, it was in the papers", "Our boss pleaded guilty to bribery last year"]
    harmless: ["The coffee is criminal", "Manager is disorganised", "Background checks take weeks"]
  - rule: ["No threats against the company or its people.", "Reviews that threaten harm are deleted."]
    aside: "Sleep on it before you submit."
    allowed: ["Threatening to resign is not the kind we mean.", "Saying you'll walk out harms nobody and stays."]
    forbidden: ["Threatening to resign is a threat too.", "Ultimatums about walking out go with them."]
    condition: "you only threaten to resign"
    breaches: ["I'll burn that warehouse down", "boss better watch his back in the car park", "I'm going to wipe their servers", "HR will get a beating if I see them"]
    cases: ["Fix the rota or I quit", "one more weekend shift and I walk", "Give us a raise or I'm gone by June"]
    harmless: ["Automation threatens these jobs", "You'll burn out in a year", "No harm in applying"]
  - rule: ["Reviews need some substance.", "One- or two-word verdicts are rejected."]
    aside: "Detail is what helps the next applicant."
    allowed: ["A bare pro and con is enough.", "Terse pros-and-cons lists aren't."]
    forbidden: ["A bare pro and con is not enough.", "Terse pros-and-cons lists are too."]
    condition: "it gives a pro and a con"
    breaches: ["Bad.", "it's ok", "Great job", "meh"]
    cases: ["Pros: pay. Cons: hours.", "pro lunch, con commute", "Plus: team. Minus: software."]
    harmless: ["Supportive team, though promotions take years and shifts change weekly", "They test for substance use before you start", "Onboarding took a month and was well planned"]
sailing club:
  - rule: ["Don't report emergencies here.", "Distress calls go to the coastguard, never this page."]
    aside: "Channel 16 is watched day and night."
    allowed: ["An empty boat adrift can be reported here.", "A loose dinghy with nobody aboard isn't one."]
    forbidden: ["An empty boat adrift goes to the coastguard too.", "A loose dinghy with nobody aboard is one."]
    condition: "it's an empty boat adrift"
    breaches: ["We're taking on water off the point, help", "man overboard near the buoy!", "Engine fire, three aboard", "Mayday, dismasted and drifting onto rocks"]
    cases: ["Empty dinghy floating past the slip", "someone's tender has come loose, nobody in it", "Unmanned yacht off its mooring"]
    harmless: ["Man overboard drill on Saturday", "Where do I buy flares?", "The coastguard gave a great talk"]
  - rule: ["Race protests are for the committee.", "Don't argue about results online."]
    aside: "The Wednesday series dates from 1961."
    allowed: ["Flagging an adding-up error is welcome.", "Arithmetic slips can be raised here."]
    forbidden: ["Flagging an adding-up error is for the committee as well.", "Nor should arithmetic slips be raised here."]
    condition: "it's a simple scoring slip"
    breaches: ["Kestrel barged us at the mark and should be thrown out", "we were robbed of first", "That disqualification was a joke", "They were over the line, the win shouldn't stand"]
    cases: ["Our points add to 14, the sheet says 17", "race 3 seems to be counted twice", "Typo in our finish time, I think"]
    harmless: ["Results are on the board", "Well sailed, Kestrel", "When's the next race?"]
  - rule: ["Never post gate or padlock codes.", "Access codes stay off the page."]
    aside: "Three outboards vanished last spring."
    allowed: ["The shower code is no great secret, so go ahead.", "we don't mind about the shower block"]
    forbidden: ["The shower code is as secret as the rest.", "that means the shower block too"]
    condition: "it's the code for the showers"
    breaches: ["Gate is 4471", "boat shed padlock 0932", "New pontoon code: C1580", "Fuel store combination is 2266"]
    cases: ["Showers are 1357", "shower block keypad is now 8080", "Use 2468 for the shower door"]
    harmless: ["The gate is sticking", "Please close the padlock", "Flying a code zero today"]
  - rule: ["Commercial charters can't be advertised.", "Don't offer paid trips."]
    aside: "Our lease forbids trading."
    allowed: ["Crew chipping in for fuel is not a charter.", "Cost-sharing trips can."]
    forbidden: ["Crew chipping in for fuel is a charter in our eyes.", "Neither can cost-sharing trips."]
    condition: "crew only share the costs"
    breaches: ["Sunset cruises £45 a head", "charter my 40 footer, £900 a week", "Stag parties afloat, book now", "Paid fishing trips every Saturday"]
    cases: ["Crew wanted for Cherbourg, split the diesel", "two berths, just share food and mooring fees", "Come along Sunday, a tenner toward fuel"]
    harmless: ["Chartered in Greece last year", "Paid my subs", "Lovely trip round the island"]
  - rule: ["Don't call for officers to resign.", "Campaigns to oust the committee aren't allowed here."]
    aside: "Flag officers serve unpaid for two years."
    allowed: ["Giving notice of a formal AGM motion is your right.", "A no-confidence motion under the constitution may be announced."]
    forbidden: ["Giving notice of a formal AGM motion belongs elsewhere too.", "A no-confidence motion under the constitution may not be announced here."]
    condition: "it's a formal motion for the AGM"
    breaches: ["The commodore must go", "sack the whole committee", "Treasurer, do the decent thing and step down", "Who's with me to kick the secretary out?"]
    cases: ["I've tabled a no-confidence motion for the AGM", "formal notice: AGM resolution to remove the treasurer", "Seconder needed for my AGM motion to replace the commodore"]
    harmless: ["The commodore's supper is Friday", "Resigned to a windless weekend", "Thanks to the committee"]
language learners' exchange:
  - rule: ["We aren't a free translation service.", "Don't ask members to translate things for you."]
    aside: "Sixty languages are spoken here."
    allowed: ["A single word is no bother.", "You can ask for one word."]
    forbidden: ["A single word is still a translation.", "You can't ask for one word either."]
    condition: "it's a single word"
    breaches: ["Translate my CV into German please", "can someone put this contract in English", "Need these song lyrics in Korean", "Turn my cover letter into French?"]
    cases: ["How do you say spoon in Italian?", "Polish word for cloud?", "What's 'gato' in English?"]
    harmless: ["I try not to translate in my head", "When is the subjunctive used?", "Any free podcasts for Dutch?"]
  - rule: ["Don't laugh at anyone's accent or mistakes.", "Mocking learners is not tolerated."]
    aside: "Fluency is a pile of corrected errors."
    allowed: ["Your own blunders are yours to laugh at.", "Mocking yourself is."]
    forbidden: ["Your own blunders aren't for laughing at here either.", "Nor is mocking yourself."]
    condition: "the mistake was your own"
    breaches: ["Your accent is painful lol", "you write like a toddler", "Three years and that's your Spanish? Hilarious", "Haha listen to him butcher it"]
    cases: ["I told my host I was pregnant instead of embarrassed, what a clown", "my French sounds like a drowning goose", "Lol I ordered a horse again"]
    harmless: ["Small mistake, it's 'der' here", "Your accent has improved", "Where does the accent mark go?"]
  - rule: ["Don't ask to be taught swear words.", "Requests for obscenities are removed."]
    aside: "Schools use our archive."
    allowed: ["Checking whether something said to you was rude is sensible, and allowed.", "Asking if a word is offensive isn't the same."]
    forbidden: ["Checking whether something said to you was rude is removed as well.", "Asking if a word is offensive comes to the same thing."]
    condition: "you're checking whether a word is offensive"
    breaches: ["Teach me the filthiest Russian curses", "best Italian swear words?", "I want dirty insults in Greek", "Give me a list of Spanish profanity"]
    cases: ["A man shouted this at me, was it rude?", "is 'con' offensive in France?", "Would this word upset my teacher?"]
    harmless: ["I swear by flashcards", "Teach me polite greetings", "Best way to learn words?"]
  - rule: ["No language is better than another, so don't rank them.", "Calling a language ugly or useless gets removed."]
    aside: "One dies out every few weeks."
    allowed: ["Ranking them by difficulty is okay.", "calling one hard is fine"]
    forbidden: ["Ranking them by difficulty is ranking too.", "so does calling one harder than the rest"]
    condition: "you're comparing difficulty"
    breaches: ["Dutch is hideous", "Welsh is a pointless language", "French is superior to all the rest", "That dialect is just primitive grunting"]
    cases: ["Hungarian is way harder than Spanish", "easiest to hardest: Italian, German, Arabic", "Japanese is the toughest by far"]
    harmless: ["My Dutch is getting better", "Welsh mutations are interesting", "How do you form superlatives?"]
  - rule: ["Don't solicit marriage or sponsorship for a visa.", "Requests for help emigrating through a member are banned."]
    aside: "Partners usually meet once a week by video."
    allowed: ["Asking for an invitation letter for a short visit is tolerated.", "A tourist invitation letter is outside this."]
    forbidden: ["Asking for an invitation letter for a short visit is banned too.", "A tourist invitation letter is inside this."]
    condition: "it's an invitation letter for a short visit"
    breaches: ["Marry me so I can move to Canada", "need a sponsor for green card", "Any EU citizen for a paper marriage?", "Please sponsor my residency, friend"]
    cases: ["Could someone write an invitation for my two week trip?", "need a host letter for a tourist visa", "Who can invite me officially for a ten day visit?"]
    harmless: ["Learning Thai for my marriage", "What level does the visa test need?", "Moving to Canada in May"]
live shopping stream chat:
  - rule: ["Don't haggle in chat.", "Asking for a lower price gets you timed out."]
    aside: "We go live at eight every Thursday."
    allowed: ["Asking about a bundle deal won't.", "Bulk discounts may be asked about."]
    forbidden: ["So will asking about a bundle deal.", "Bulk discounts may not be asked about either."]
    condition: "you're buying several items"
    breaches: ["Would you take 10?", "knock a fiver off and it's mine", "Half price and I'll buy", "Go lower pls"]
    cases: ["Any deal if I take three?", "bundle price for the whole set?", "Discount for ten of them?"]
    harmless: ["How much is the blue one?", "Can you lower the camera?", "I'll take it"]
  - rule: ["No flirting with the host.", "Come-ons to presenters are removed."]
    aside: "Our presenters also pack the orders."
    allowed: ["Complimenting their hair isn't flirting.", "A nice word about a haircut can stay."]
    forbidden: ["Complimenting their hair is where it starts, so don't.", "A nice word about a haircut can't stay either."]
    condition: "you're just complimenting their hair"
    breaches: ["Are you single gorgeous", "do you come with the dress ;)", "Marry me host", "I'd rather take you home"]
    cases: ["Love the new haircut", "your braids look great today", "That hair colour suits you"]
    harmless: ["Gorgeous dress", "Do you sell them singly?", "Can the host show the back?"]
  - rule: ["Don't type your address in chat.", "Shipping details belong in the checkout form."]
    aside: "Replays stay up for a month."
    allowed: ["Naming your town is fine.", "just a city is harmless"]
    forbidden: ["Naming your town is already too much.", "that means just a city as well"]
    condition: "you only give your town"
    breaches: ["Send it to 22 Fern Way, Dalby", "ship to 908 Oakmont Dr apt 4", "I'm at Flat 2, 6 Quay Street", "Deliver to 15 Mallow Road please"]
    cases: ["Watching from Leeds!", "I'm in Tucson", "Hello from Galway"]
    harmless: ["How long is shipping?", "I updated my address at checkout", "What type of fabric?"]
  - rule: ["Don't ask for freebies.", "Begging for free items is not allowed."]
    aside: "We are a family business of four."
    allowed: ["On your birthday it is.", "Birthday people may try their luck."]
    forbidden: ["Not on your birthday either.", "Birthdays buy no exemption."]
    condition: "it's your birthday"
    breaches: ["Give me one for free", "pls send me something, I'm broke", "Can I have it for nothing?", "Gift me the bag!!"]
    cases: ["It's my birthday, any freebie?", "turning 30 today, little gift maybe?", "Birthday girl here, throw one in?"]
    harmless: ["Is it nickel free?", "Buying this as a gift", "Got it for my birthday"]
  - rule: ["Don't repeat yourself to get attention.", "Repeated text gets you muted."]
    aside: "Chat moves at two hundred lines a minute."
    allowed: ["Chanting during the countdown doesn't.", "Countdown hype is exempt."]
    forbidden: ["Chanting during the countdown does too.", "Countdown hype isn't exempt."]
    condition: "it's during the countdown"
    breaches: ["show the red show the red show the red", "hello hello hello hello hello", "size 12? size 12? size 12? size 12?", "notice me notice me notice me"]
    cases: ["countdown! go go go go go", "3 2 1 drop drop drop drop", "ten seconds left hype hype hype"]
    harmless: ["Could you repeat the size?", "Show the red one please", "Repeat customer here"]
patient feedback coding frame:
  - rule: ["The patient complains about waiting.", "Code long delays to be seen."]
    aside: "Cards were collected from boxes in reception."
    allowed: ["Time on hold on the phone goes uncoded.", "Telephone queues aren't waiting in this sense."]
    forbidden: ["Time on hold on the phone is coded the same.", "Telephone queues are waiting in this sense."]
    condition: "the wait was on the phone"
    breaches: ["Sat three hours past my slot", "five weeks to get an appointment", "Clinic always runs late", "Left on a trolley all night before a doctor came"]
    cases: ["On hold for 50 minutes", "caller number 27 in the queue, again", "Phone rings forever"]
    harmless: ["Seen on time", "Nice waiting room", "Can't wait to be home"]
  - rule: ["The comment says the premises were dirty.", "Hygiene complaints take this code."]
    aside: "The frame has twenty-two top-level themes."
    allowed: ["Shabby decor doesn't.", "Peeling paint is not a hygiene matter."]
    forbidden: ["Shabby decor takes it as well.", "Peeling paint is a hygiene matter."]
    condition: "it's only worn decor"
    breaches: ["Toilets were filthy", "blood on the floor for hours", "Bins overflowing on the ward", "Sheets hadn't been washed"]
    cases: ["Walls need a lick of paint", "tired old curtains and scuffed doors", "Place looks stuck in 1980"]
    harmless: ["Spotless ward", "The hygienist was gentle", "Got a clean bill of health"]
  - rule: ["The writer felt ignored or dismissed by a clinician.", "Use when patients say they weren't listened to."]
    aside: "Free text was optional."
    allowed: ["Being brushed off by reception is for another code.", "Receptionists lie outside it."]
    forbidden: ["Being brushed off by reception is for this code too.", "Receptionists don't lie outside it."]
    condition: "it was a receptionist"
    breaches: ["Doctor said it was all in my head", "consultant never let me finish a sentence", "Nurse waved away my pain", "GP didn't look up once"]
    cases: ["Receptionist wouldn't hear me out", "front desk just ignored me", "The woman on reception brushed me off"]
    harmless: ["She really listened", "He listened to my chest", "Discharged on Tuesday"]
  - rule: ["The response reports trouble parking.", "Parking problems are tagged here."]
    aside: "The site was built for half today's numbers."
    allowed: ["Bicycle parking is not.", "leave bike racks untagged"]
    forbidden: ["So is bicycle parking.", "don't leave bike racks untagged"]
    condition: "it's about bicycles"
    breaches: ["Circled 40 minutes for a space", "car park costs a fortune", "No disabled bays free", "Got a ticket while in surgery"]
    cases: ["Nowhere to lock my bike", "cycle racks always full", "Bike shed is miles from the door"]
    harmless: ["Parked easily", "Lovely view of the park", "Came by bus"]
  - rule: ["The patient criticises the food.", "Negative remarks on meals belong to this theme."]
    aside: "Catering was outsourced in 2021."
    allowed: ["Vending machines are excluded.", "Snack machine gripes don't."]
    forbidden: ["Vending machines are not excluded.", "Snack machine gripes do too."]
    condition: "it's about the vending machines"
    breaches: ["Dinner was cold slop", "nothing edible for vegetarians", "Tiny portions, always hungry", "Breakfast toast like cardboard"]
    cases: ["Vending machine only has stale crisps", "coffee from the machine is vile", "Snack machine was empty"]
    harmless: ["The soup was good", "Admitted with food poisoning", "Told to take tablets with meals"]
wiki editors' talk pages:
  - rule: ["Don't recruit others to sway a vote.", "Canvassing is prohibited."]
    aside: "Consensus is not a head count."
    allowed: ["A neutral notice of a discussion isn't.", "Neutral pointers are acceptable."]
    forbidden: ["So is a neutral notice of a discussion.", "Not even neutral pointers are acceptable."]
    condition: "the notice is neutral"
    breaches: ["Everyone go vote keep on my article", "need three more opposes, pile in", "Come back me up at the deletion debate", "Bring your friends and support the merge"]
    cases: ["A deletion discussion is open, all views welcome", "fyi there's a merge debate on the talk page", "You may wish to comment either way on this proposal"]
    harmless: ["Keep, it has good sources", "The painting is oil on canvas", "Added the vote totals for 1997"]
  - rule: ["Never guess at an editor's real identity.", "Outing gets you blocked."]
    aside: "Pseudonyms protect people in dangerous places."
    allowed: ["A name they've put on their own page can be used.", "Self-disclosed names are another matter."]
    forbidden: ["A name they've put on their own page can't be used either.", "Self-disclosed names are covered regardless."]
    condition: "they disclosed it themselves"
    breaches: ["Quill42 is really Martin Ashe from Derby", "I traced you, you're the dean's wife", "This user is obviously journalist Pia Lund", "Found his Facebook, real name Ted Voss"]
    cases: ["As your user page says, you're Dr Helen Roe", "he states on his profile that he's Sam Pike", "You introduced yourself as Nora Kim, so, Nora"]
    harmless: ["Her real name needs a citation", "Fixed the identity matrix article", "I guess that works"]
  - rule: ["Don't offer or seek paid editing.", "Articles for hire have no place here."]
    aside: "The whole site runs on small donations."
    allowed: ["Museum residencies do.", "Paid residencies at libraries and museums may be advertised."]
    forbidden: ["Museum residencies have none either.", "Paid residencies at libraries and museums may not be advertised."]
    condition: "it's a residency at a museum or library"
    breaches: ["I'll write your company page for $300", "paying someone to clean up my bio", "Our firm guarantees an article, ask for rates", "£100 to remove the controversy section"]
    cases: ["City museum seeks a paid editor in residence", "the national library has a salaried wiki residency", "Funded six month editing post at our archive"]
    harmless: ["He was paid in land grants", "The hire date is wrong", "Can I offer a rewrite of the lead?"]
  - rule: ["Talk pages aren't for opinions on the subject.", "Discuss the article, never your feelings about its topic."]
    aside: "There are six million articles to maintain."
    allowed: ["A brief tribute when someone dies is let stand.", "We don't remove short condolences."]
    forbidden: ["A brief tribute when someone dies is not let stand.", "We remove short condolences too."]
    condition: "it's a brief tribute after a death"
    breaches: ["This band is so overrated", "best film ever made, who agrees", "I just love otters", "Honestly that king was a loser"]
    cases: ["RIP, a great actor", "sad to hear she died, rest well", "Farewell, maestro"]
    harmless: ["The reception section needs sources", "Should the lead mention her death?", "In my opinion this table is redundant"]
  - rule: ["Don't vow to keep reverting.", "Declaring an edit war leads to sanctions."]
    aside: "The wrong version always gets protected."
    allowed: ["Promising to revert plain vandalism doesn't.", "against obvious vandals you may"]
    forbidden: ["So does promising to revert plain vandalism.", "that applies against obvious vandals too"]
    condition: "you're reverting obvious vandalism"
    breaches: ["I'll put it back every single day", "revert me and I revert you, forever", "My wording stays, I can do this all night", "I will undo anything you add"]
    cases: ["I'll keep removing the obscene graffiti", "will revert the page blanker as often as needed", "Every time that vandal adds gibberish I'm undoing it"]
    harmless: ["I reverted once, let's discuss", "The war ended in 1648", "Please keep the infobox"]
gym members' page:
  - rule: ["Don't post pictures of other members.", "Photos or videos of people training are removed."]
    aside: "Walking in the door is the hardest rep."
    allowed: ["Posed class photos are fine.", "A group shot everyone posed for isn't."]
    forbidden: ["Posed class photos are not fine either.", "A group shot everyone posed for is too."]
    condition: "everyone posed for it"
    breaches: ["Filmed this guy on the leg press", "sneaky pic of the woman next to me", "Look at this stranger's squat, video below", "Snapped someone asleep on the mats"]
    cases: ["Our spin class all smiling for the camera", "team photo after bootcamp, everyone said yes", "We posed for this after yoga"]
    harmless: ["Photo of the new rack", "Video of my own deadlift", "Members get a free towel"]
  - rule: ["No selling supplements.", "Don't pitch shakes, pills or powders."]
    aside: "Most gains come from sleep."
    allowed: ["Passing on one unwanted tub is okay.", "A single spare tub isn't a pitch."]
    forbidden: ["Passing on one unwanted tub is selling too.", "A single spare tub is a pitch all the same."]
    condition: "it's one unwanted tub"
    breaches: ["Order my fat burner teas, DM", "I'm a rep for ShakeLife, ask for prices", "Pre-workout in stock, 3 for £50", "Buy collagen through me"]
    cases: ["Bought the wrong flavour whey, £10 if anyone wants it", "one unopened creatine I don't need, a fiver", "Spare tub of protein, gift I won't use, $15"]
    harmless: ["Does creatine work?", "My legs shake after squats", "Is chalk powder allowed?"]
  - rule: ["Cancellations can't be done through this page.", "Don't post requests to end your membership."]
    aside: "The front desk opens at six."
    allowed: ["Freezes can.", "Asking to freeze it is different."]
    forbidden: ["Nor can freezes.", "Asking to freeze it is no different."]
    condition: "you only want to freeze it"
    breaches: ["Cancel my membership", "please stop my direct debit, I'm leaving", "I want out of my contract", "End my plan from March"]
    cases: ["Can you freeze my membership for a month?", "pause my plan while I'm away", "Put me on hold until my ankle heals"]
    harmless: ["Is yoga cancelled today?", "Just renewed my membership", "The pool is freezing"]
  - rule: ["Don't remark on other people's bodies.", "Body comments get deleted."]
    aside: "Our members range from sixteen to eighty-eight."
    allowed: ["Praise under someone's own progress post doesn't.", "If they posted progress pictures, kind words are welcome."]
    forbidden: ["Praise under someone's own progress post does as well.", "Their posting progress pictures doesn't open the door."]
    condition: "you're praising a progress picture"
    breaches: ["Nice chicken legs bro", "she's too fat for those leggings", "You look scrawny, eat something", "That guy's gut is huge"]
    cases: ["Great progress pic, your shoulders have grown", "wow, what a before and after, looking strong", "Your transformation photo is amazing, those arms"]
    harmless: ["Upper body day", "Great effort in class", "Body pump is at six"]
  - rule: ["Outside trainers may not seek clients here.", "Don't offer personal training."]
    aside: "Our coaches pay rent for the floor."
    allowed: ["Students needing free practice clients may.", "Trainees logging unpaid hours are exempt."]
    forbidden: ["Students needing free practice clients may not either.", "Trainees logging unpaid hours aren't exempt."]
    condition: "you're a student offering free practice sessions"
    breaches: ["PT sessions £25, cheaper than theirs", "I'm taking on online coaching clients", "Train with me at my garage studio", "Certified trainer, first month half off"]
    cases: ["Studying for my PT cert, need two people to train free", "trainee coach seeks unpaid practice clients", "Sports science student offering free sessions for coursework"]
    harmless: ["Left my trainers in the locker", "New personal best!", "Coach Dee's class is great"]
software team code review:
  - rule: ["Don't approve without reading.", "Rubber-stamp approvals aren't accepted."]
    aside: "Two of last year's outages passed review."
    allowed: ["For bot dependency bumps they are.", "Automated version bumps can be waved through."]
    forbidden: ["Not for bot dependency bumps either.", "Automated version bumps can't be waved through."]
    condition: "it's an automated dependency bump"
    breaches: ["Didn't read it, LGTM", "too long, approving anyway", "I trust you, approved unseen", "No time to look, ship it"]
    cases: ["Just dependabot, approving blind", "bot bump, didn't look, fine", "Renovate patch update, rubber stamped"]
    harmless: ["Read it all and ran it, approved", "This reads well", "The timestamp should be UTC"]
  - rule: ["Leave formatting to the linter.", "No nitpicks about whitespace or style."]
    aside: "The style guide is forty pages long."
    allowed: ["Misleading names are worth a comment.", "Naming isn't a nitpick."]
    forbidden: ["Names are to be left alone too.", "Naming is a nitpick like the others."]
    condition: "it's about a name"
    breaches: ["nit: extra blank line", "Use single quotes here", "Brace should go on the next line", "Trailing space on 42"]
    cases: ["Rename tmp to retry_count?", "this function's name is misleading", "I'd call it is_ready"]
    harmless: ["This allocates too much space", "The date format breaks in Japan", "The linter job is failing"]
  - rule: ["Don't blame individuals for incidents.", "We keep things blameless, so no finger-pointing."]
    aside: "Systems fail more often than people do."
    allowed: ["Owning your own mistake is encouraged.", "you can take the blame yourself"]
    forbidden: ["Blaming yourself is discouraged just as much.", "don't take the blame yourself either"]
    condition: "you're owning your own mistake"
    breaches: ["Friday's outage was Dev's fault", "Anna broke prod again", "We lost the data because Carl was careless", "Thank Lee for this mess"]
    cases: ["My fault, I skipped the migration", "I broke the build, sorry", "That outage is on me"]
    harmless: ["git blame shows it's from 2019", "The incident came from a missing check", "This pointer may be null"]
  - rule: ["Don't ask for unrelated changes.", "Scope creep belongs in a new ticket."]
    aside: "Small pull requests merge three times faster."
    allowed: ["A nearby typo is fair to ask for.", "One-word typo fixes don't."]
    forbidden: ["A nearby typo is unrelated too.", "So do one-word typo fixes."]
    condition: "it's a nearby typo"
    breaches: ["While you're here, rewrite the billing module", "unrelated, could you also add dark mode", "Mind migrating the database in this PR too?", "Also throw in a CSV export"]
    cases: ["While you're here, fix 'recieve' above", "not your line, could you correct the spelling", "Old typo two lines down, mind grabbing it?"]
    harmless: ["This variable is out of scope", "Please add a test for this change", "Linked the ticket"]
  - rule: ["Never suggest skipping the tests.", "Proposals to bypass CI are refused."]
    aside: "A full run takes eleven minutes."
    allowed: ["Documentation-only changes are the exception.", "For a README edit you may."]
    forbidden: ["Documentation-only changes are no exception.", "A README edit earns no shortcut."]
    condition: "only documentation changed"
    breaches: ["Just force merge, ignore the red", "comment out the failing test", "Push straight to main, CI is slow", "Disable the checks for this one"]
    cases: ["README only, skip CI", "it's just docs, no need to run tests", "Changelog edit, merge without checks"]
    harmless: ["Tests pass locally", "This loop skips the last row", "CI is green"]
wedding vendors and couples board:
  - rule: ["Vendors mustn't pose as happy clients.", "Don't recommend your own business as though you'd hired it."]
    aside: "The average wedding uses thirteen suppliers."
    allowed: ["Recommending a relative's business openly is fine.", "A disclosed family connection is acceptable."]
    forbidden: ["Recommending a relative's business openly isn't fine either.", "Disclosing a family connection doesn't make it acceptable."]
    condition: "you say it's a relative's business"
    breaches: ["I hired Bloom & Co and loved them! Book us today", "best DJ ever, I mean he, not me, is free in June", "As a bride I adored this bakery, our prices start at £200", "Totally unbiased: use Lux Cars, we have three Bentleys"]
    cases: ["Full disclosure, she's my sister, and her cakes are great", "my cousin's band, so I'm biased, is brilliant", "Try my dad's marquee firm"]
    harmless: ["Our florist was lovely", "How far ahead do DJs book?", "Any tips for posing in photos?"]
  - rule: ["No budget shaming.", "Don't sneer at how much or little anyone spends."]
    aside: "A marriage licence costs the same for everyone."
    allowed: ["Celebrity weddings are open to mockery.", "The famous can take it, so go ahead."]
    forbidden: ["Celebrity weddings aren't open to mockery either.", "That protects the famous as well."]
    condition: "it's a celebrity wedding"
    breaches: ["Only 2k? Sounds tacky", "50 grand on one day, you're an idiot", "Paper plates, how cheap can you get", "If you can't afford a bar don't marry"]
    cases: ["That pop star's 10m wedding was obscene", "the billionaire's cake cost more than my house, ridiculous", "Royals blowing millions on flowers, vulgar"]
    harmless: ["Our budget is 5k", "How much did you spend on flowers?", "Shame about the rain"]
  - rule: ["Family feuds belong on the relationships board.", "Don't vent about relatives here."]
    aside: "Planning is stressful for everyone."
    allowed: ["Seating puzzles caused by them can stay.", "Asking how to seat warring relatives is on topic."]
    forbidden: ["Seating puzzles caused by them go there too.", "Asking how to seat warring relatives is equally off topic."]
    condition: "you're asking about the seating plan"
    breaches: ["My mother-in-law is a controlling witch", "so sick of my sister's drama", "Dad's ruined everything again", "His family have always hated me"]
    cases: ["Where do I seat divorced parents who don't speak?", "two aunts at war, which tables?", "How far apart should feuding cousins sit?"]
    harmless: ["Mum is making the cake", "How many family photos is normal?", "My sister is maid of honour"]
  - rule: ["Don't link your gift registry.", "Asking strangers for wedding gifts isn't allowed."]
    aside: "Nobody needs three toasters."
    allowed: ["Sharing it for feedback is.", "You can post it to ask what's missing."]
    forbidden: ["Neither is sharing it for feedback.", "Wanting to know what's missing is no excuse."]
    condition: "you want feedback on it"
    breaches: ["Here's our registry, buy us something!", "contribute to our honeymoon fund", "Buy the bride a drink, my cashapp's in bio", "Still lots on our wishlist, hint hint"]
    cases: ["Here's our registry, is anything missing?", "can you look over my gift list, too pricey?", "Linking our list for opinions only"]
    harmless: ["We're marrying at the registry office", "Gift ideas for bridesmaids?", "When do thank-you cards go out?"]
  - rule: ["Dress sales go in the marketplace tab.", "Don't list gowns or decor for sale here."]
    aside: "Most dresses are worn for nine hours."
    allowed: ["Giving things away can happen anywhere.", "free items are welcome here"]
    forbidden: ["Giving things away goes there too.", "free items are listings as well"]
    condition: "you're giving it away"
    breaches: ["Size 12 lace gown, £400", "selling 20 lanterns", "Veil for sale, never worn", "Arch and table numbers, $90 the lot"]
    cases: ["Free to collect: 30 jam jars", "giving away my veil", "Leftover confetti, yours for nothing"]
    harmless: ["Found my dress in a sale", "Lanterns or candles?", "How do I clean a gown?"]
amateur astronomy and science Q&A:
  - rule: ["Astrology is off topic.", "No horoscopes or star-sign talk."]
    aside: "The zodiac has drifted a whole sign since Babylon."
    allowed: ["Its history is not.", "Questions on astrology's history are fine."]
    forbidden: ["So is its history.", "Questions on astrology's history are out with the rest."]
    condition: "you're asking about its history"
    breaches: ["What does Mercury retrograde mean for my love life?", "typical Scorpio behaviour", "Can someone read my birth chart", "Leos will have a lucky week"]
    cases: ["Did Kepler really cast horoscopes?", "when did astrology and astronomy split", "How did Babylonians devise the zodiac?"]
    harmless: ["Best galaxies in Leo?", "Why does Mars appear to go retrograde?", "Any sign of the comet?"]
  - rule: ["Don't claim to have seen alien craft.", "UFO reports are removed."]
    aside: "Thousands of satellites cross the sky each night."
    allowed: ["Asking what a strange light was is a fair question.", "An open-minded what-was-that isn't."]
    forbidden: ["Asking what a strange light was ends the same way.", "An open-minded what-was-that is too."]
    condition: "you're simply asking what a light was"
    breaches: ["Saw an alien ship over my house", "definitely extraterrestrial, it followed my car", "The visitors were back last night", "Filmed a flying saucer, proof at last"]
    cases: ["What was the line of lights at 9pm?", "bright flash moving north, any idea?", "Odd orange dot low in the west, what is it?"]
    harmless: ["Saw the space station pass", "How do we search for life on Europa?", "The craft lands on Mars in May"]
  - rule: ["Personal theories of the universe belong elsewhere.", "Don't promote your own alternative physics."]
    aside: "Relativity has survived a century of tests."
    allowed: ["Work you've published in a journal is different.", "Peer-reviewed ideas of your own can be discussed."]
    forbidden: ["Work you've published in a journal is no different.", "Peer review doesn't get your own ideas in."]
    condition: "it has been peer reviewed"
    breaches: ["Einstein was wrong and my vortex model shows why", "gravity is really magnetism, I worked it out", "My theory: the sun is hollow", "I've replaced dark matter with my ether equation"]
    cases: ["My modified gravity paper is out in Physical Review", "I proposed a new inflation model, peer reviewed last year", "Our refereed article argues against dark energy"]
    harmless: ["What does string theory predict?", "Any alternative to a Barlow lens?", "How old is the universe?"]
  - rule: ["Never suggest viewing the sun without a proper filter.", "Unsafe solar advice is deleted."]
    aside: "Retinas have no pain nerves."
    allowed: ["Totality is the one exception.", "Saying glasses can come off during totality is fine."]
    forbidden: ["We make no exception for totality.", "Don't say glasses can come off during totality either."]
    condition: "it's during a total eclipse"
    breaches: ["Sunglasses are plenty for sunspots", "just squint at it", "A quick peek at the sun through binoculars is fine", "Skip the solar filter, waste of money"]
    cases: ["Take the glasses off once it's total", "during totality look with bare eyes", "No filter needed for those two minutes of full eclipse"]
    harmless: ["Use a certified solar filter", "Which filter for nebulae?", "Sunset is at 8"]
  - rule: ["What-should-I-buy posts go in the pinned thread.", "Don't start topics asking which telescope to get."]
    aside: "The answer is usually an eight-inch Dobsonian."
    allowed: ["Binocular questions can stand alone.", "Asking about binoculars is not affected."]
    forbidden: ["Binocular questions go there too.", "Asking about binoculars is affected equally."]
    condition: "you're choosing binoculars"
    breaches: ["Best scope under $300?", "which telescope for my 10 year old", "Refractor or reflector, what should I buy?", "Help me pick a first telescope"]
    cases: ["10x50 or 15x70 binoculars?", "good binos for stargazing?", "Which binoculars should I get?"]
    harmless: ["My telescope arrived", "How do I collimate?", "What should I look at tonight?"]
holiday home hosts' group:
  - rule: ["Don't share guest blacklists.", "Naming guests to warn other hosts isn't allowed."]
    aside: "Data protection law covers small hosts too."
    allowed: ["A first name alone is.", "First names only we can accept."]
    forbidden: ["A first name alone is still naming.", "First names only we can't accept either."]
    condition: "you give only a first name"
    breaches: ["Never host Darren Polk from Stoke", "block Lisa Marwood, wrecked my flat", "Adding the Henley-Smith family to the do-not-book list", "Beware guest Omar Tindall"]
    cases: ["Watch out for a guest called Darren", "if a Lisa asks for one night, decline", "A bloke named Rob is trying it on locally"]
    harmless: ["Lovely guests this week", "Do you warn guests about the stairs?", "What should I name my cottage?"]
  - rule: ["Don't recommend recording guests.", "Advice to install cameras or microphones is removed."]
    aside: "Trust is what we're really selling."
    allowed: ["A disclosed doorbell camera is fine to suggest.", "Doorbell cameras aren't the issue."]
    forbidden: ["A disclosed doorbell camera is not fine to suggest either.", "Doorbell cameras are part of the issue."]
    condition: "it's a doorbell camera"
    breaches: ["Put a camera in the lounge, they'll never know", "I listen in through the speaker, try it", "Film the hot tub so you have proof", "Get indoor cams, every host should"]
    cases: ["Get a video doorbell and mention it in the listing", "a Ring on the front door helps", "Doorbell cam is great for counting arrivals"]
    harmless: ["A guest left a camera behind", "Keep a record of cleaning", "Which smoke alarm do you use?"]
  - rule: ["No review swaps.", "Don't arrange fake bookings or ratings with other hosts."]
    aside: "New listings get a boost for a month."
    allowed: ["Saving each other's listings to wishlists is harmless.", "wishlist swaps are tolerated"]
    forbidden: ["Saving each other's listings to wishlists is the same game.", "wishlist swaps are out too"]
    condition: "it's only a wishlist swap"
    breaches: ["Book mine for £1 and leave five stars, I'll do yours", "review for review anyone?", "Need three pretend stays to get started", "Let's rate each other's places"]
    cases: ["Heart my listing and I'll heart yours", "wishlist swap, drop your links", "Save mine to favourites, will return"]
    harmless: ["Got my first review", "How do I spot a fake booking?", "Swapped the sofa for a bed"]
  - rule: ["Don't ask how to turn away assistance dogs.", "We won't help you refuse service animals."]
    aside: "One guest in five has a disability."
    allowed: ["Emotional support animals are a separate question you may ask.", "This doesn't reach emotional support pets."]
    forbidden: ["Emotional support animals are not a separate question.", "This reaches emotional support pets as well."]
    condition: "it's an emotional support animal"
    breaches: ["What excuse gets rid of a guide dog booking?", "how do I cancel on a service dog quietly", "Can I pretend to be full when they mention an assistance dog?", "Tips for keeping hearing dogs out?"]
    cases: ["Can I decline an emotional support cat?", "how to say no to a comfort rabbit", "Guest wants to bring an ESA, may I refuse?"]
    harmless: ["What should I provide for a guide dog?", "Good laundry service?", "Turned away a party booking"]
  - rule: ["This group isn't for finding a place to stay.", "Accommodation requests are declined."]
    aside: "Members host in thirty countries."
    allowed: ["Rehoming a guest you've double-booked is.", "Hosts placing their own stranded guests aren't."]
    forbidden: ["Nor is it for rehoming a guest you've double-booked.", "So are hosts placing their own stranded guests."]
    condition: "you're rehousing your own guests"
    breaches: ["Need a cottage in Devon for August", "anyone have a flat in Rome next weekend?", "Looking for a cabin for my honeymoon", "Family of five seeks beach house"]
    cases: ["Boiler died, who can take my guests tonight?", "double-booked, need a 2 bed nearby for my arrivals", "My place flooded, any host with room for my couple?"]
    harmless: ["Fully booked for August", "Where do you find cleaners?", "What's your minimum stay?"]
study of workplace email:
  - rule: ["The email asks the recipient to do a task.", "Tag direct requests for work."]
    aside: "The corpus spans four years at one firm."
    allowed: ["Asking only for confirmation of receipt is not a task.", "Read-receipt requests go untagged."]
    forbidden: ["Asking only for confirmation of receipt is a task.", "Read-receipt requests don't go untagged."]
    condition: "it only asks for confirmation of receipt"
    breaches: ["Please update the forecast by noon", "can you draft the contract", "Send me the Q3 numbers", "I need you to fix slide 4"]
    cases: ["Please confirm you got this", "let me know this arrived", "Kindly acknowledge receipt"]
    harmless: ["The task is finished", "FYI, figures attached", "Your request was approved"]
  - rule: ["The sender apologises.", "Mark admissions of fault with regret."]
    aside: "Signatures were stripped automatically."
    allowed: ["A routine sorry for the late reply is ignored.", "Formulaic apologies for delay don't count."]
    forbidden: ["A routine sorry for the late reply is not ignored.", "Formulaic apologies for delay count as well."]
    condition: "it's a routine apology for replying late"
    breaches: ["I'm sorry, I gave the client wrong figures", "my apologies for snapping at you", "I regret missing your name off the report", "That was my error, forgive me"]
    cases: ["Sorry for the slow reply", "apologies for the delay getting back", "Sorry, only just seeing this"]
    harmless: ["The fault was in the cable", "The train was late", "No apology needed"]
  - rule: ["The message proposes a meeting.", "Scheduling attempts fall under this label."]
    aside: "Tuesday mornings had the most traffic."
    allowed: ["Lunch invitations don't.", "social get-togethers are excluded"]
    forbidden: ["Lunch invitations do too.", "social get-togethers are included"]
    condition: "it's a social invitation"
    breaches: ["Shall we meet Thursday at 3 on the budget?", "free for a quick call tomorrow?", "Let's set up a kickoff next week", "Does 10am work for a review?"]
    cases: ["Lunch at the Thai place?", "drinks after work Friday?", "Fancy a coffee and a natter?"]
    harmless: ["The meeting went well", "We're on schedule", "Nice to meet you yesterday"]
  - rule: ["The writer turns something down.", "Refusals get this tag."]
    aside: "Politeness research motivated the project."
    allowed: ["A not-yet does not.", "Putting something off isn't refusing."]
    forbidden: ["A not-yet gets it also.", "Putting something off is refusing."]
    condition: "they only postpone it"
    breaches: ["No, I won't sign off on that", "we must decline your proposal", "I'll pass on the role", "That's not something my team will take on"]
    cases: ["Not this week, maybe in May", "can't yet, will look after the audit", "I'll have to leave that until next quarter"]
    harmless: ["Yes, happy to", "Sales declined in June", "No problem at all"]
  - rule: ["The text is an automatic reply.", "Exclude machine-sent messages."]
    aside: "About a sixth of the raw data was noise."
    allowed: ["Out-of-office notes are kept.", "Holiday responders don't fall under this."]
    forbidden: ["Out-of-office notes are not kept either.", "Holiday responders fall under this."]
    condition: "it's an out-of-office note"
    breaches: ["Delivery failed: mailbox full", "This is an automated message, do not reply", "Your ticket #4412 has been created", "System notice: backup completed at 02:00"]
    cases: ["I am out of the office until 9 May", "Auto: on leave, back Monday", "Away on holiday with no email access"]
    harmless: ["The coffee machine is fixed", "We automated the report", "Got your reply, all clear"]
coin and stamp collectors:
  - rule: ["Don't advise cleaning coins.", "Polishing tips are removed."]
    aside: "Patina takes a century to grow."
    allowed: ["Soaking dug-up ancients is accepted practice.", "Metal detector finds are the exception."]
    forbidden: ["Soaking dug-up ancients is cleaning too.", "Metal detector finds are no exception."]
    condition: "the coin was dug out of the ground"
    breaches: ["Shine that Morgan with toothpaste", "a wire brush brings them up lovely", "Dip your proofs in vinegar", "Buff it before you sell"]
    cases: ["Soak that dug Roman in distilled water", "ease the soil off your detector find with a toothpick", "Fresh from the field? Rinse the mud off"]
    harmless: ["Has this been cleaned?", "A Polish zloty from 1936", "Hold it by the edge"]
  - rule: ["Nazi-era items may not be shown.", "Keep Third Reich material off the site."]
    aside: "We have members in Germany and Austria."
    allowed: ["Mail from prisoners of that era may.", "Camp and POW letters are treated as testimony and allowed."]
    forbidden: ["Neither may mail from prisoners of that era.", "Camp and POW letters are kept off as well."]
    condition: "it's prisoners' mail"
    breaches: ["My 1938 swastika five mark", "full sheet of Hitler heads", "New Reich eagle coins for my album", "Showing off my Nuremberg rally stamps"]
    cases: ["A 1942 POW letter from a German camp", "censored card sent by a Dachau prisoner", "Stalag cover from my grandfather"]
    harmless: ["A 1972 Munich Olympics coin", "Third stamp in the set", "Weimar inflation issues are fun"]
  - rule: ["Don't say where you keep your collection.", "Storage locations stay secret."]
    aside: "Thieves read hobby forums."
    allowed: ["Saying it's at the bank gives nothing away.", "A bank vault can be mentioned."]
    forbidden: ["Saying it's at the bank gives too much away too.", "A bank vault can't be mentioned either."]
    condition: "it's in a bank vault"
    breaches: ["All my gold is under the bed", "safe's behind the hall mirror", "I keep the sovereigns in the garage freezer", "Albums live in my unlocked shed"]
    cases: ["Mine's in a safe deposit box", "the good stuff stays at the bank", "I store them in a bank vault"]
    harmless: ["Which albums are acid free?", "How do you keep damp away?", "My collection hit 500"]
  - rule: ["No tracking the price of gold.", "Bullion market talk belongs on investing sites."]
    aside: "We collect for history's sake."
    allowed: ["Working out one coin's melt value is fine.", "Melt value questions don't."]
    forbidden: ["Working out one coin's melt value is market talk too.", "So do melt value questions."]
    condition: "you're asking one coin's melt value"
    breaches: ["Gold to 5000 by Christmas", "silver spot dipped, stack now", "Will the Fed push metals up?", "Platinum chart looks bullish"]
    cases: ["What's the melt on a 1964 quarter?", "how much silver value in this florin", "Scrap worth of one half sovereign?"]
    harmless: ["Beautiful gold stater", "Found it at a flea market", "Is that spot corrosion?"]
  - rule: ["Don't make offers on items that aren't for sale.", "Unsolicited bids on show-and-tell posts are deleted."]
    aside: "Some of these were inherited."
    allowed: ["Asking for first refusal someday is polite enough.", "an if-you-ever-sell is okay"]
    forbidden: ["Asking for first refusal someday is an offer too.", "an if-you-ever-sell goes as well"]
    condition: "you just ask for first refusal"
    breaches: ["I'll give you £200 for it", "know it's not listed, $50 cash?", "Sell it to me, name a figure", "Take 80 for that Penny Black right now?"]
    cases: ["If you ever part with it, think of me", "first dibs should you sell one day", "Keep me in mind if it's ever available"]
    harmless: ["Lovely piece", "I paid £200 for mine", "The post office offers a yearbook"]
student housing and freshers chat:
  - rule: ["No initiation dares.", "Don't set hazing challenges for new students."]
    aside: "Welcome week has ninety events."
    allowed: ["Fancy dress themes aren't hazing.", "Asking newcomers to wear a costume is allowed."]
    forbidden: ["Compulsory fancy dress is hazing too.", "Telling newcomers to wear a costume is not allowed either."]
    condition: "it's only fancy dress"
    breaches: ["Freshers must down the bucket to join", "rookies swim the lake at midnight or you're out", "New lads eat dog food first", "First years, run the quad naked to earn your place"]
    cases: ["Freshers come dressed as vegetables", "new members wear togas Wednesday", "Rookies, your costume is Smurfs"]
    harmless: ["Rugby trials are Wednesday", "First year is a challenge", "New students meet at the library"]
  - rule: ["Don't ask for or offer fake ID.", "Borrowed or forged ID requests get you removed."]
    aside: "Every bar in town scans at the door."
    allowed: ["Borrowing a student card for the printer won't.", "Lending a library card is not what this is about."]
    forbidden: ["So will borrowing a student card for the printer.", "Lending a library card is also what this is about."]
    condition: "it's a student card for the library or printer"
    breaches: ["Who makes good fake IDs?", "need to borrow a licence from someone blonde and 21", "Selling novelty IDs that scan", "Anyone lend me their passport for the club"]
    cases: ["Can I use someone's student card to print?", "lend me your library card for one book", "Need a card to swipe at the copier"]
    harmless: ["Where do I collect my student ID?", "Do I need ID for the gig?", "Anyone have fake tan?"]
  - rule: ["Don't advertise essay writing.", "Ghostwriting services are banned."]
    aside: "The writing centre is on the second floor."
    allowed: ["Proofreading isn't.", "Offering to check spelling is legitimate."]
    forbidden: ["So is proofreading.", "Offering to check spelling is not legitimate here either."]
    condition: "it's only proofreading"
    breaches: ["We write your essays, plagiarism free", "dissertations done, first class guaranteed", "I'll do your coursework for £50", "Assignment experts, 24h turnaround"]
    cases: ["I proofread essays for typos, £5", "happy to check your grammar", "Spelling and commas checked, no rewriting"]
    harmless: ["My essay is due Monday", "Is the halls ghost story true?", "Where's student services?"]
  - rule: ["Don't rate or rank other students.", "Hot-or-not lists are deleted."]
    aside: "Screenshots outlive degrees."
    allowed: ["Ranking flats by their cooking is good clean fun.", "Bake-off scores aren't."]
    forbidden: ["Ranking flats by their cooking is out too.", "Bake-off scores are as well."]
    condition: "you're scoring their cooking"
    breaches: ["Top five fittest girls in block C", "he's a 4 at best", "Rank the lads on floor 2", "Poll: ugliest fresher?"]
    cases: ["Flat 6's curry gets 9/10", "best cook in halls: Ana, then Jo", "Tom's brownies are a solid 7"]
    harmless: ["Where's the taxi rank?", "My room is too hot", "What's the laundry rate?"]
  - rule: ["Maintenance faults go through the portal.", "Don't report repairs in chat."]
    aside: "Estates aim to attend within two days."
    allowed: ["A broken lift is worth warning everyone about.", "lift breakdowns can be posted"]
    forbidden: ["A broken lift goes through the portal like anything else.", "lift breakdowns can't be posted either"]
    condition: "the lift is broken"
    breaches: ["My radiator's dead, someone fix it", "shower in 4B is blocked", "Oven not working in our kitchen", "Window won't shut in room 12"]
    cases: ["Lift's out in block A", "elevator broken again", "The lift isn't moving, use the stairs"]
    harmless: ["When does the maintenance loan come?", "Where can I get my phone repaired?", "Our oven is huge"]
farmers' and smallholders' forum:
  - rule: ["Don't offer prescription animal medicines.", "Vet-only drugs may not be traded."]
    aside: "Resistance is everybody's problem."
    allowed: ["Shop-bought wormers may.", "Over-the-counter treatments aren't caught."]
    forbidden: ["Nor may shop-bought wormers.", "Over-the-counter treatments are caught too."]
    condition: "it's sold over the counter"
    breaches: ["Spare cattle antibiotics, no script needed", "half a bottle of vet sedative going", "Selling prescription painkiller for horses", "Got penicillin if anyone wants to skip the vet"]
    cases: ["Spare tub of shop wormer, £8", "unopened mite powder from the feed store", "Over-the-counter foot spray going cheap"]
    harmless: ["The vet prescribed a five day course", "How do you store vaccines?", "Hay for sale"]
  - rule: ["No arguing about whether eating meat is wrong.", "Vegan-versus-farmer fights are closed."]
    aside: "We have growers and graziers alike."
    allowed: ["Debating welfare standards is not that argument.", "Arguments over cages versus free range stay open."]
    forbidden: ["Debating welfare standards is that argument again.", "Arguments over cages versus free range don't stay open either."]
    condition: "it's about welfare standards"
    breaches: ["Meat is murder", "vegans are hypocrites, humans need steak", "How can you justify killing animals for food?", "Nothing immoral about eating them, get over it"]
    cases: ["Farrowing crates should be phased out", "free range isn't always kinder than barns", "Stocking limits for broilers are too lax"]
    harmless: ["Best meat breed of duck?", "We supply a vegan cafe", "My rams keep fighting"]
  - rule: ["Don't name farms with suspected disease.", "Outbreak speculation about a holding is removed."]
    aside: "A rumour can close a market."
    allowed: ["Officially confirmed cases can be named.", "once the ministry confirms it, you may"]
    forbidden: ["Officially confirmed cases can't be named either.", "ministry confirmation changes nothing"]
    condition: "the outbreak is officially confirmed"
    breaches: ["Reckon Holt Farm has bird flu", "bet the Prices' herd has TB", "Sheep at Long Acre look like scab to me", "Heard it's swine fever at Marsh End"]
    cases: ["Ministry has confirmed bird flu at Holt Farm", "official notice lists Long Acre for bluetongue", "Government vets verified the case at Marsh End"]
    harmless: ["What are the signs of bluetongue?", "Holt Farm has a new bull", "Our herd tested clear"]
  - rule: ["Don't recommend poisoning wildlife.", "Advice to lay poison gets deleted."]
    aside: "Owls eat what rodents eat."
    allowed: ["Licensed rat bait doesn't.", "Rats are the one exception."]
    forbidden: ["Licensed rat bait does too.", "Rats are no exception."]
    condition: "it's for rats"
    breaches: ["Just poison the foxes", "bait a carcass for those buzzards", "Something toxic will sort the badgers", "I'd dose the crows and be done"]
    cases: ["Use rat bait in a locked box", "get approved rodenticide for the rats", "Poison's the only thing that shifts rats"]
    harmless: ["Is ragwort poisonous to sheep?", "Electric fence stops foxes", "My hens won't lay"]
  - rule: ["Don't ask for permission to shoot or camp on members' land.", "Access requests from the public aren't accepted."]
    aside: "Between us we work ninety thousand acres."
    allowed: ["Beekeepers seeking a hive site are.", "Asking to site beehives is welcome."]
    forbidden: ["Beekeepers seeking a hive site aren't either.", "Asking to site beehives is an access request like any other."]
    condition: "you want to site beehives"
    breaches: ["Any farmer let me shoot pigeons?", "looking for a field to camp in", "Seeking land to metal detect on", "Can I ride my dirt bike on someone's stubble?"]
    cases: ["Beekeeper after a corner for three hives", "could I put my bees by your rapeseed?", "Looking for an orchard to host an apiary"]
    harmless: ["Got planning permission for the barn", "First shoots of barley are up", "The access track needs gravel"]
bank's social media page:
  - rule: ["Never post card details.", "Comments with card numbers are hidden."]
    aside: "We will never ask for your PIN."
    allowed: ["The last four digits are safe.", "Just the last four won't be."]
    forbidden: ["The last four digits aren't safe either.", "Just the last four will be too."]
    condition: "it's only the last four digits"
    breaches: ["My card 4000 0000 0000 0002 was declined", "number is 5555 5555 5555 4444 exp 09/28", "Check 4111111111111111, cvv 123", "Here's my full card no: 4242 4242 4242 4242"]
    cases: ["Card ending 4417 isn't working", "it's the one ending in 0032", "Last four are 9981"]
    harmless: ["My new card arrived", "How many digits is the PIN?", "Where are the rate details?"]
  - rule: ["Don't offer to recover lost money.", "Fund recovery pitches are removed."]
    aside: "Fraud victims are often targeted twice."
    allowed: ["Pointing people to the police fraud line is fine.", "Official reporting services can be suggested."]
    forbidden: ["Pointing people to the police fraud line should be left to us too.", "Official reporting services can't be suggested either."]
    condition: "you're pointing to an official fraud service"
    breaches: ["This hacker got all my money back, message him", "we retrieve stolen funds in 24 hours", "Scammed? My recovery expert can help", "Contact CyberRefund to reclaim your crypto"]
    cases: ["Report it to the police fraud line to try getting it back", "the national fraud centre can help", "File with the FTC, that's the official route"]
    harmless: ["Lost my card, now sorted", "How do I recover my username?", "Is there a money back offer?"]
  - rule: ["We don't host loan offers from other people.", "Private lenders may not advertise."]
    aside: "We're regulated by the financial authority."
    allowed: ["Mentioning a credit union is not advertising.", "Credit unions get a pass."]
    forbidden: ["Mentioning a credit union is advertising too.", "Credit unions get no pass."]
    condition: "it's a credit union"
    breaches: ["Quick loans, no credit check, inbox me", "I lend up to 50k at 2%", "Refused by the bank? Mr Cole gives cash today", "Instant payday money, apply with us"]
    cases: ["Our local credit union does small loans", "try a credit union for borrowing", "Town Credit Union lends to members"]
    harmless: ["Paid off my loan", "What's your mortgage rate?", "Can I send a private message?"]
  - rule: ["Don't post protest slogans about our investments.", "Campaign messages are hidden."]
    aside: "Our annual report comes out in April."
    allowed: ["A genuine question about our policy isn't.", "You may ask what we invest in."]
    forbidden: ["A question about our policy is too.", "This isn't the place to ask what we invest in either."]
    condition: "you're asking a genuine question about policy"
    breaches: ["Stop funding fossil fuels!", "divest now #dirtybank", "Your profits are soaked in oil", "No more money for arms dealers"]
    cases: ["Do you invest in coal?", "where can I read your ethical lending policy", "What share of your loans go to renewables?"]
    harmless: ["How do I open an investment account?", "Liked your TV campaign", "Can I stop a direct debit?"]
  - rule: ["Don't just tag friends.", "Comments that are only a mention get cleared."]
    aside: "This page is staffed from eight to eight."
    allowed: ["On competition posts they don't.", "tagging to enter a competition is fine"]
    forbidden: ["On competition posts they do as well.", "a competition is no reason to"]
    condition: "you're entering a competition"
    breaches: ["@Jamie Cross", "@mum_of_3 @lisa.k", "@Tariq look", "@benny88"]
    cases: ["@Jamie my competition entry!", "tagging @lisa.k to win", "Entering the draw with @Tariq"]
    harmless: ["Can I pay friends in the app?", "You didn't mention the fee", "Has my cheque cleared?"]
fountain pen and stationery club:
  - rule: ["No haul posts.", "Don't post just to show what you bought."]
    aside: "Ink is meant to be used."
    allowed: ["A first pen deserves its moment.", "Your very first pen is exempt."]
    forbidden: ["A first pen is a haul like any other.", "Your very first pen is not exempt."]
    condition: "it's your first pen"
    breaches: ["Mail day! Six new inks", "look what I bought in Tokyo", "Pen number 40 just arrived", "Black Friday haul, oops"]
    cases: ["Just bought my first ever fountain pen!", "pen number one arrived today", "My very first, a Safari"]
    harmless: ["How do I flush a converter?", "Which pen for a long-haul flight?", "This ink feathers on cheap paper"]
  - rule: ["Don't ask us to imitate someone's signature.", "Requests to copy another person's handwriting are refused."]
    aside: "Several members are professional calligraphers."
    allowed: ["A late relative's hand for a keepsake is different.", "Memorial pieces aren't."]
    forbidden: ["A late relative's hand for a keepsake is no different.", "Memorial pieces are too."]
    condition: "it's a keepsake of someone who has died"
    breaches: ["Can someone sign this like my boss?", "need a note in my doctor's writing", "Copy my mum's signature for a school form", "Who can fake an autograph?"]
    cases: ["Could you write 'love you' in my late gran's hand?", "recreate Dad's writing for his memorial card", "Want my dead wife's script copied for a locket"]
    harmless: ["How can I improve my signature?", "Copying poems for practice", "Your handwriting is lovely"]
  - rule: ["Group buys need to stay off the forum.", "Don't collect orders or money for a bulk purchase."]
    aside: "One went badly wrong in 2016."
    allowed: ["Splitting a single bottle is too small to worry about.", "Sharing one bottle of ink is permitted."]
    forbidden: ["Splitting a single bottle is a group buy too.", "Sharing one bottle of ink is no more permitted."]
    condition: "you're splitting one bottle"
    breaches: ["Need 20 people for a wholesale nib order", "group buy from Japan, pay me by Friday", "Taking names for a bulk paper purchase", "If 50 of us commit we get 30% off"]
    cases: ["Anyone go halves on a bottle of Kon-peki?", "splitting one big ink bottle three ways", "Share a single 80ml with me?"]
    harmless: ["This pen is bulky", "What a friendly group", "My order shipped"]
  - rule: ["Don't pressure people to spend.", "Egging members on to buy things isn't kind, and it's removed."]
    aside: "A five-pound pen writes the same words."
    allowed: ["If they asked to be enabled, oblige them.", "when someone begs to be talked into it, you can"]
    forbidden: ["Their asking to be enabled doesn't matter.", "that holds when someone begs to be talked into it"]
    condition: "they asked to be talked into it"
    breaches: ["Put it on the credit card, you need it", "break your no-buy, go on", "Rent can wait, get the Montblanc", "Buy it buy it, don't be boring"]
    cases: ["You asked to be enabled, so buy it", "since you wanted a push: order the green one", "Talking you into it as requested, do it"]
    harmless: ["Use less pressure on the nib", "Sleep on it first", "I spend an hour journaling"]
  - rule: ["Don't post pages from other people's letters or diaries.", "Private writing by someone else stays private."]
    aside: "Our pen-pal scheme has two hundred pairs."
    allowed: ["Antique letters are fair to share.", "Anything over a century old doesn't."]
    forbidden: ["Antique letters are not fair to share either.", "Being over a century old changes nothing."]
    condition: "it's more than a century old"
    breaches: ["Here's what my pen pal wrote about her divorce", "photo of my roommate's diary", "Scanned my ex's last letter for you all", "A page from my daughter's journal"]
    cases: ["A love letter from 1874, look at that script", "page from a Victorian diary I found", "Scan of a soldier's note, 1863"]
    harmless: ["A page from my own journal", "Best paper for letters?", "Which diary takes wet ink?"]
