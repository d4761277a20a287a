"""Units: dimension -> size in the base unit -> spellings (lower case, width folded)."""

MINUTE, HOUR, DAY = 60, 3600, 86400
MONTH = 30 * DAY
YEAR = 12 * MONTH

UNITS: dict[str, dict[float, str]] = {
    "percent": {1: "%,percent,per cent,pct,パーセント,percentage points", 10: "割"},
    "factor": {1: "倍,x,×,fold"},
    "length": {
        1e-6: "μm,µm,microns,micron,ミクロン,マイクロメートル",
        0.001: "mm,㎜,millimetre,millimetres,millimeter,millimeters,ミリ,ミリメートル",
        0.01: "cm,㎝,centimetre,centimetres,centimeter,centimeters,センチ,センチメートル",
        0.0254: "inch,inches,インチ",
        0.3048: "ft,foot,feet,フィート",
        0.9144: "yard,yards",
        1: "m,metre,metres,meter,meters,メートル",
        1000: "km,㎞,kilometre,kilometres,kilometer,kilometers,キロメートル",
        1609.344: "mile,miles,マイル",
    },
    "area": {
        1: "m²,m2,㎡,sq m,sqm,square metre,square metres,square meter,square meters,平方メートル,平米",
        0.092903: "sq ft,square foot,square feet",
        3.3058: "坪",
        4046.86: "acre,acres",
        1e4: "ha,hectare,hectares,ヘクタール",
    },
    "mass": {
        0.001: "mg,㎎,milligram,milligrams,ミリグラム",
        1: "g,gram,grams,gramme,grammes,グラム",
        28.3495: "oz,ounce,ounces",
        453.592: "lb,lbs",
        1000: "kg,㎏,kilo,kilos,kilogram,kilograms,キログラム",
        1e6: "tonne,tonnes,ton,tons,トン",
    },
    "volume": {
        0.001: "ml,cc,㎖,millilitre,millilitres,milliliter,milliliters,ミリリットル",
        1: "l,ℓ,litre,litres,liter,liters,リットル",
        3.785: "gallon,gallons",
    },
    "time": {
        0.001: "ms,millisecond,milliseconds,ミリ秒",
        1: "sec,secs,second,seconds,秒,秒間",
        MINUTE: "min,mins,minute,minutes,分,分間",
        HOUR: "h,hr,hrs,hour,hours,時間",
        DAY: "day,days,night,nights,日,日間,晩,昼夜",
        7 * DAY: "week,weeks,wk,wks,週,週間",
        MONTH: "month,months,か月,ヶ月,カ月,ヵ月,ケ月,箇月,か月間,ヶ月間,カ月間",
        YEAR: "year,years,yr,yrs,年,年間,歳,才",
        10 * YEAR: "decade,decades",
        100 * YEAR: "century,centuries",
    },
    "temperature": {1: "℃,°c,° c,°,度,度c,c,degrees c,degrees celsius,degrees centigrade,degrees,degree,celsius"},
    "fahrenheit": {1: "℉,°f,° f,degrees f,degrees fahrenheit,fahrenheit"},
    "dollar": {1: "dollar,dollars,usd,bucks,ドル", 0.01: "¢,cent,cents,セント"},
    "sterling": {1: "gbp,quid", 0.01: "p,pence"},
    "euro": {1: "€,euro,euros,eur,ユーロ"},
    "yen": {1: "円,yen,jpy"},
    "energy": {
        1: "wh",
        1000: "kwh,kilowatt-hours,kilowatt hours,キロワット時",
        1e6: "mwh",
        1.163: "kcal,calories,キロカロリー",
    },
    "power": {1: "w,watt,watts,ワット", 1000: "kw,kilowatt,kilowatts,キロワット", 1e6: "mw,megawatt,megawatts"},
    "data": {1e3: "kb", 1e6: "mb,megabytes", 1e9: "gb,gigabyte,gigabytes,ギガ", 1e12: "tb,terabyte,terabytes"},
    "speed": {1: "km/h,kph,kmh", 1.609344: "mph", 3.6: "m/s", 1.852: "knots"},
    "pressure": {1: "kpa", 100: "bar,気圧", 6.89476: "psi"},
    "frequency": {1: "hz,hertz,ヘルツ", 1000: "khz"},
    "loudness": {1: "db,decibel,decibels,デシベル"},
    "light": {1: "lm,lumen,lumens,ルーメン"},
    "month": {1: "月"},
    "year": {1: "年度"},
    "clock": {1: "時,am,a.m,pm,p.m,o'clock"},
    "either": {1: "pound,pounds,ポンド,キロ"},
}

# What each two-faced unit can be: dimension and size.
EITHER = {
    "pound": (("sterling", 1), ("mass", 453.592)),
    "ポンド": (("sterling", 1), ("mass", 453.592)),
    "キロ": (("mass", 1000), ("length", 1000), ("speed", 1)),
    "ミリ": (("volume", 0.001),),
    "meter": (("count", 1),),
    "m": (("count", 1e6), ("speed", 3.6)),
    "メートル": (("speed", 3.6),),
    "度": (("count", 1), ("percent", 1)),
}

CURRENCIES = {"$": "dollar", "£": "sterling", "€": "euro", "¥": "yen"}
