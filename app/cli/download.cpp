#include "command.h"

#include "football/text.h"
#include "usecases/downloading.h"

#include <QCoreApplication>

namespace hashmark::cli {

void defineDownload(Command command) {
    const auto seasons = command.seasons("By default every season since 1999");
    const auto baseUrl = command.text("--base-url", "A mirror to ask for every file, in place of its publisher");
    const auto college = command.flag("--college", "College football since 2004, in place of the NFL");
    command.onRun([=](const Session& session) {
        DownloadRequest request;
        request.baseUrl = baseUrl->value_or(request.baseUrl);
        request.isCollege = *college;
        if (*baseUrl && !request.baseUrl.starts_with("http://") && !request.baseUrl.starts_with("https://")) {
            throw UsageError("--base-url must start with http:// or https://");
        }
        if (*seasons) {
            const int first = *college ? firstCollegeSeason : firstNflverseSeason;
            if ((*seasons)->last < first || (*seasons)->first > request.lastSeason + 1) {
                throw UsageError("--seasons holds none of those published, " + seasonRange(first, request.lastSeason));
            }
            request.firstSeason = (*seasons)->first;
            request.lastSeason = std::min((*seasons)->last, request.lastSeason + 1);
        }
        int argumentCount = 0;
        const QCoreApplication application(argumentCount, nullptr);
        tell("Downloading up to about " +
             readableNumber(downloadMegabytes(Dataset(session.database()).fetched, request)) + " MB. " +
             std::string(*college ? collegeCredit : nflverseCredit));
        reportFiles(session,
                    [&](const ReportFile& report) { download(session.database(), request, report, {}, session.task); });
    });
}

} // namespace hashmark::cli
