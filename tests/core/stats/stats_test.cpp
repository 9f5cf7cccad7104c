#include "core/stats/histogram.h"
#include "core/stats/poisson.h"

#include <QTest>

#include <cmath>

using namespace pclens;

namespace {

Estimate counted(int count, double period = 1)
{
    Sums sums;
    for (int i = 0; i < count; ++i)
        sums.add(period);
    return estimate(sums, period);
}

/// The chance of at most `count` events, summed term by term.
double poissonCdf(int count, double mean)
{
    double sum = 0;
    for (int k = 0; k <= count; ++k)
        sum += std::exp(k * std::log(mean) - mean - std::lgamma(k + 1.0));
    return sum;
}

} // namespace

class StatsTest : public QObject {
    Q_OBJECT

private slots:
    void poissonIntervalsLeaveEqualTails()
    {
        for (const int count : {0, 1, 2, 5, 9, 30, 254, 255, 256, 257, 1000, 20'000}) {
            const Interval interval = counted(count, 250).interval;
            const double tolerance = count < 255 ? 1e-9 : 1e-5;
            QVERIFY(std::abs(poissonCdf(count, interval.high / 250) - 0.025) < tolerance);
            QVERIFY(count == 0 ? interval.low == 0
                               : std::abs(poissonCdf(count - 1, interval.low / 250) - 0.975) < tolerance);
        }
    }

    void manyVaryingPeriodsGiveTheNormalInterval()
    {
        Sums sums;
        for (int i = 0; i < 100'000; ++i)
            sums.add(1 + i % 100);
        const Interval interval = estimate(sums, sums.squares / sums.value).interval;
        QVERIFY(std::abs((interval.high - interval.low) / 2 / std::sqrt(sums.squares) - 1.96) < 0.01);
    }

    void shortPeriodsDoNotHideTheLongOneThatWasMissed() { QVERIFY(estimate({3, 3, 3}, 1e6).interval.high > 3e6); }

    void propagationKeepsOneEstimatesInterval()
    {
        const std::array estimates{counted(9)};
        const Interval interval = propagate(estimates, [](auto x) { return 1 / x[0]; });
        QCOMPARE(interval.low, 1 / estimates[0].interval.high);
        QCOMPARE(interval.high, 1 / estimates[0].interval.low);
    }

    void propagationTendsToTheDeltaMethod()
    {
        const std::array estimates{counted(40'000), counted(10'000)};
        const Interval interval = propagate(estimates, [](auto x) { return x[0] / x[1]; });
        const double deviation = 4 * std::sqrt(1.0 / 40'000 + 1.0 / 10'000);
        QVERIFY(std::abs((interval.high - interval.low) / 2 / deviation - 1.96) < 0.02);
    }

    void aResultThatMayNotExistIsUnbounded()
    {
        QVERIFY(!propagate(std::array{counted(9)}, [](auto x) { return std::sqrt(x[0] - 8); }).isBounded());
    }

    void histogramsFollowTheirDefinition()
    {
        const Histogram whole = histogramOf(std::vector<double>{1, 2, 5, 9, 11}); // 3 bins of 10 / 3, rounded up
        QCOMPARE(whole.start, 1.0);
        QCOMPARE(whole.width, 4.0);
        QCOMPARE(whole.counts, (std::vector<size_t>{2, 1, 2}));

        const Histogram fine = histogramOf(std::vector<double>{0, 0.25, 0.5, 1}, 4);
        QCOMPARE(fine.width, 0.25);
        QCOMPARE(fine.counts, (std::vector<size_t>{1, 1, 1, 1}));

        const Histogram flat = histogramOf(std::vector<double>{7, 7, 7});
        QCOMPARE(flat.width, 1.0);
        QCOMPARE(flat.counts, (std::vector<size_t>{3, 0}));
        QVERIFY(histogramOf({}).counts.empty());
    }

    void quantilesInterpolate()
    {
        const std::vector<double> values{10, 20, 40};
        QCOMPARE(quantile(values, 0), 10.0);
        QCOMPARE(quantile(values, 0.75), 30.0);
        QCOMPARE(quantile(values, 1), 40.0);
    }
};

QTEST_APPLESS_MAIN(StatsTest)
#include "stats_test.moc"
